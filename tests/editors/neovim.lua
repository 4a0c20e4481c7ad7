-- Edits a level in a second Neovim, with the keys of docs/text-editors.md. `.ci/editors` runs it.

-- Only a failing test waits this long.
local PATIENCE_MILLISECONDS = 60000

local editor = vim.fn.jobstart({ vim.v.progpath, "--embed", "--headless", "-n", arg[1] }, { rpc = true })
local original = table.concat(vim.fn.readfile(arg[1]), "\n")

local function ask(code)
  return vim.rpcrequest(editor, "nvim_exec_lua", "return " .. code, {})
end

local function press(keys)
  vim.rpcrequest(editor, "nvim_input", keys)
end

local function mode()
  return vim.rpcrequest(editor, "nvim_get_mode")
end

-- Waits until the expression, worked out in the editor, gives what is expected.
local function expect(code, expected)
  local seen = "a prompt"
  local function holds()
    if mode().blocking then
      return false
    end
    seen = ask(code)
    return vim.deep_equal(seen, expected)
  end
  if not vim.wait(PATIENCE_MILLISECONDS, holds, 20) then
    error(("%s\nis %s\nand not %s"):format(code, vim.inspect(seen), vim.inspect(expected)), 2)
  end
end

local function answer_prompt(keys)
  assert(vim.wait(PATIENCE_MILLISECONDS, function() return mode().mode == "c" end, 20), "no prompt came")
  press(keys)
end

local function find(pattern)
  press("<Esc>gg/" .. pattern .. "<CR>")
end

local TEXT = "table.concat(vim.fn.getline(1, '$'), '\\n')"
local LINE = "vim.trim(vim.fn.getline('.'))"
local POPUP = [[table.concat(vim.fn.getbufline(vim.fn.winbufnr(vim.b.lsp_floating_preview or -1), 1, '$'), ' ')]]
local MENU = "vim.tbl_map(function(it) return it.abbr end, vim.fn.complete_info().items)"
local MARKED = [[vim.tbl_map(function(it)
  return vim.api.nvim_buf_get_text(0, it.lnum, it.col, it.end_lnum, it.end_col, {})[1] .. ": " .. it.message
end, vim.diagnostic.get(0))]]

local function test(name, steps)
  steps()
  press("<Esc>:edit!<CR>")
  expect(TEXT, original)
  expect("#vim.lsp.get_clients({ bufnr = 0 })", 1)
  io.write("ok: ", name, "\n")
end

test("the server starts, and colours the level", function()
  expect("#vim.lsp.get_clients({ bufnr = 0 })", 1)
  find([[kind \zsbrute]])
  expect("vim.tbl_map(function(it) return it.type end, vim.lsp.semantic_tokens.get_at_pos() or {})", { "type" })
end)

test("a slip after wide characters is marked, explained and fixed", function()
  find("Café")
  press("A par 90 secs<BS><Esc>0")
  expect(MARKED, { 'sec: unexpected "sec" after the value of `par`\nhelp: remove it: a number needs no unit' })
  press("]d<C-w>d")
  expect(POPUP .. ":find('needs no unit') ~= nil", true)
  press("gra")
  answer_prompt("1<CR>")
  expect(LINE, 'name "Café 🎨 vault" par 90')
  expect(MARKED, {})
end)

test("completion offers the level's own kind, and fills in a block", function()
  find([[tank{\zsgrunt]])
  press("cwbr<C-x><C-o>")
  expect(MENU, { "brute" })
  press("<C-y>")
  expect(LINE, "2 * wave { most 1  tank{brute 0} }")
  press("<Esc>oeve<C-x><C-o>")
  expect(MENU, { "every" })
  press("<C-y>")
  expect("vim.fn.mode() .. ': ' .. " .. LINE, "s: every 10 {  }")
  press("5")
  expect(LINE, "every 5 {  }")
end)

test("hover gives the facts of a kind and of a tile", function()
  find([[tank{\zsbrute]])
  press("K")
  expect(POPUP .. ":match('health `%d+`')", "health `220`")
  find("Dvv")
  press("K")
  expect(POPUP .. ":match('D = door vault')", "D = door vault")
end)

test("a door leads to its key, and lists the uses of its switch", function()
  find([[door \zsvault]])
  press("<C-]>")
  expect(LINE, "R = key Vault")
  press("grr")
  expect("#vim.fn.getqflist()", 4)
  expect("vim.bo.buftype", "quickfix")
  press(":cclose<CR>")
end)

test("a kind is renamed wherever it stands", function()
  find([[kind \zsbrute]])
  press("grn")
  answer_prompt("<C-u>ogre<CR>")
  expect(TEXT, (original:gsub("brute", "ogre")))
end)

vim.rpcnotify(editor, "nvim_command", "qall!")
assert(vim.fn.jobwait({ editor }, PATIENCE_MILLISECONDS)[1] == 0, "Neovim did not end well")
