// Starts `splatank lsp` for the level files that VS Code opens.

const { workspace } = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

/** @param {import("vscode").ExtensionContext} context */
exports.activate = async (context) => {
  const command = workspace.getConfiguration("splatank").get("path", "splatank");
  const options = { documentSelector: [{ language: "splatank" }] };
  const client = new LanguageClient("splatank", "Splatank", { command, args: ["lsp"] }, options);
  context.subscriptions.push(client);
  await client.start();
};
