-- Edits a.wgsl with Neovim's own client, and prints what it saw as JSON. The arguments are the server's command.
vim.cmd('filetype on')
vim.lsp.config('umber', { cmd = { unpack(arg) }, filetypes = { 'wgsl' }, root_markers = { 'umber.config.json' } })
vim.lsp.enable('umber')
vim.cmd.edit('a.wgsl')

local PATIENCE_MS = 60000
local function await(condition)
  assert(vim.wait(PATIENCE_MS, condition, 10), 'the server did not answer')
end
local function text(buffer)
  return table.concat(vim.api.nvim_buf_get_lines(buffer, 0, -1, false), '\n')
end
local seen = {}

await(function() return #vim.diagnostic.get(0) > 0 end)
local diagnostic = vim.diagnostic.get(0)[1]
seen.underlined = vim.api.nvim_buf_get_text(0, diagnostic.lnum, diagnostic.col, diagnostic.end_lnum, diagnostic.end_col, {})[1]

vim.api.nvim_win_set_cursor(0, { diagnostic.lnum + 1, diagnostic.col })
vim.lsp.buf.code_action({ apply = true, context = { only = { 'quickfix' } } })
await(function() return #vim.diagnostic.get(0) == 0 end)

local hover = vim.lsp.buf_request_sync(0, 'textDocument/hover', vim.lsp.util.make_position_params(0, 'utf-16'), PATIENCE_MS)
seen.hover = hover[1].result.contents.value

vim.lsp.buf.rename('GAIN')
await(function() return text(0):find('GAIN') ~= nil end)
vim.lsp.buf.format({ timeout_ms = PATIENCE_MS })
seen.main, seen.library = text(0), text(vim.fn.bufnr('lib.wgsl'))
io.stdout:write(vim.json.encode(seen))
