#![allow(unsafe_code)]

use std::cell::RefCell;
use std::collections::VecDeque;
use std::ffi::OsString;
use std::os::windows::ffi::OsStringExt;
use std::ptr::null_mut;

use macroquad::miniquad::window as miniquad;
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, RECT, WPARAM};
use windows_sys::Win32::Graphics::Gdi::WindowFromDC;
use windows_sys::Win32::Graphics::OpenGL::wglGetCurrentDC;
use windows_sys::Win32::System::Console::{
    FreeConsole, GetConsoleMode, GetConsoleProcessList, GetStdHandle, STD_ERROR_HANDLE,
    STD_OUTPUT_HANDLE, SetStdHandle,
};
use windows_sys::Win32::UI::Accessibility::STICKYKEYS;
use windows_sys::Win32::UI::Shell::{
    DefSubclassProc, DragFinish, DragQueryFileW, HDROP, SetWindowSubclass,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    GetQueueStatus, GetWindowPlacement, QS_KEY, QS_MOUSE, SPI_GETSTICKYKEYS, SPI_GETWORKAREA,
    SPI_SETSTICKYKEYS, SetWindowPlacement, SystemParametersInfoW, WINDOWPLACEMENT, WM_DROPFILES,
};

use super::{Native, Needs, rules};
use crate::geom::{Rect, vec2};
use crate::platform::dropped;
use crate::profile::MouseButton;

thread_local! {
    static SIDE_BUTTONS: RefCell<VecDeque<(MouseButton, bool)>> = RefCell::default();
}

pub(crate) struct Window {
    handle: HWND,
    needs: Needs,
    /// Where the window was before it filled the screen.
    placement: Option<WINDOWPLACEMENT>,
    /// The calls of `apply_needs` until it is put back there.
    frames_to_return: Option<u8>,
    /// The player's own flags, while the game has changed them.
    sticky_keys: Option<u32>,
}

impl Native for Window {
    fn prepare() -> Result<(), String> {
        if cfg!(target_arch = "aarch64") {
            return Err("an ARM64 build for Windows gets no input; build with `--target \
                        x86_64-pc-windows-msvc`, which Windows on ARM can run"
                .into());
        }
        close_own_console();
        Ok(())
    }

    fn open() -> Self {
        // SAFETY: miniquad's context is current on this thread, which also owns its window.
        let handle = unsafe { WindowFromDC(wglGetCurrentDC()) };
        // SAFETY: the procedure has the right type, and lasts as long as the program.
        unsafe { SetWindowSubclass(handle, Some(hear), 0, 0) };
        miniquad::set_ime_enabled(false);
        follow_scaling();
        let needs = Needs::default();
        Self { handle, needs, placement: None, frames_to_return: None, sticky_keys: None }
    }

    fn set_fullscreen(&mut self, is_full: bool) {
        if is_full && self.placement.is_none() {
            let length = size_of::<WINDOWPLACEMENT>() as u32;
            let mut placement = WINDOWPLACEMENT { length, ..Default::default() };
            // SAFETY: it writes no more than `length` bytes.
            let is_known = unsafe { GetWindowPlacement(self.handle, &mut placement) } != 0;
            self.placement = is_known.then_some(placement);
        }
        // miniquad acts after this frame, and leaves the window as large as the screen.
        self.frames_to_return = (!is_full).then_some(2);
        miniquad::set_fullscreen(is_full);
    }

    fn apply_needs(&mut self, needs: Needs) {
        let before = std::mem::replace(&mut self.needs, needs);
        if needs.is_typing != before.is_typing {
            miniquad::set_ime_enabled(needs.is_typing);
        }
        if needs.is_fighting != before.is_fighting {
            self.hold_off_sticky_keys(needs.is_fighting);
        }
        // In every frame, since macroquad lets it go in every frame. Its own grab would do away
        // with the pointer's place.
        if needs.confines_pointer {
            miniquad::set_cursor_grab(true);
        }
        self.frames_to_return = self.frames_to_return.and_then(|frames| frames.checked_sub(1));
        if let Some(placement) = self.placement.take_if(|_| self.frames_to_return == Some(0)) {
            // SAFETY: Windows filled it in, and only reads it.
            unsafe { SetWindowPlacement(self.handle, &placement) };
        }
    }

    fn next_side_button(&mut self) -> Option<(MouseButton, bool)> {
        SIDE_BUTTONS.with_borrow_mut(VecDeque::pop_front)
    }

    fn had_input(&mut self) -> bool {
        // SAFETY: it only looks at this thread's queue. The high word is what waits there.
        unsafe { GetQueueStatus(QS_KEY | QS_MOUSE) >> 16 != 0 }
    }
}

impl Window {
    /// Shift paints. The change is not written to the player's profile.
    fn hold_off_sticky_keys(&mut self, holds: bool) {
        let size = size_of::<STICKYKEYS>() as u32;
        let ask = |action, flags| {
            let mut keys = STICKYKEYS { cbSize: size, dwFlags: flags };
            // SAFETY: both actions take a STICKYKEYS and its size.
            unsafe { SystemParametersInfoW(action, size, (&raw mut keys).cast(), 0) };
            keys.dwFlags
        };
        if let Some(own) = self.sticky_keys.take() {
            ask(SPI_SETSTICKYKEYS, own);
        }
        let own = ask(SPI_GETSTICKYKEYS, 0);
        if let Some(quiet) = rules::without_sticky_shortcut(own).filter(|_| holds) {
            self.sticky_keys = Some(own);
            ask(SPI_SETSTICKYKEYS, quiet);
        }
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        self.hold_off_sticky_keys(false);
    }
}

/// The commands need a console, so a double-click opens one too. No other process shares it then.
fn close_own_console() {
    let (mut processes, mut mode) = ([0; 2], 0);
    // SAFETY: each call writes only to these two, and within their sizes.
    unsafe {
        if GetConsoleProcessList(processes.as_mut_ptr(), 2) != 1 {
            return;
        }
        // The handles' numbers will be used again, and nothing may be printed to them.
        for stream in [STD_OUTPUT_HANDLE, STD_ERROR_HANDLE] {
            if GetConsoleMode(GetStdHandle(stream), &mut mode) != 0 {
                SetStdHandle(stream, null_mut());
            }
        }
        FreeConsole();
    }
}

fn follow_scaling() {
    let mut area = RECT::default();
    // SAFETY: this action writes one RECT.
    unsafe { SystemParametersInfoW(SPI_GETWORKAREA, 0, (&raw mut area).cast(), 0) };
    let [min, max] =
        [(area.left, area.top), (area.right, area.bottom)].map(|(x, y)| vec2(x as f32, y as f32));
    let (width, height) = miniquad::screen_size();
    let place = rules::scaled_window(vec2(width, height), miniquad::dpi_scale(), Rect { min, max });
    if let Some(place) = place {
        miniquad::set_window_size(place.width() as u32, place.height() as u32);
        // The title bar adds to the height, below this corner.
        miniquad::set_window_position(place.min.x as u32, ((min.y + place.min.y) / 2.0) as u32);
    }
}

/// Sees each message before miniquad, which ignores the side buttons, and aborts if what is
/// dropped cannot be read as a file.
unsafe extern "system" fn hear(
    window: HWND,
    message: u32,
    wparam: WPARAM,
    lparam: LPARAM,
    _: usize,
    _: usize,
) -> LRESULT {
    if let Some(event) = rules::side_button_of(message, wparam) {
        SIDE_BUTTONS.with_borrow_mut(|events| events.push_back(event));
        return 1;
    }
    // SAFETY: the arguments are those of a message, and a drop's handle is good until it is
    // finished. Each name is copied with its buffer's length.
    unsafe {
        if message != WM_DROPFILES {
            return DefSubclassProc(window, message, wparam, lparam);
        }
        let files = wparam as HDROP;
        let path = |index| {
            let mut name = vec![0; DragQueryFileW(files, index, null_mut(), 0) as usize + 1];
            let length = DragQueryFileW(files, index, name.as_mut_ptr(), name.len() as u32);
            OsString::from_wide(&name[..length as usize]).into()
        };
        dropped::offer_paths((0..DragQueryFileW(files, u32::MAX, null_mut(), 0)).map(path));
        DragFinish(files);
    }
    0
}
