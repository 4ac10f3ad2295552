local lfs = require "lfs"

-- luacheck may be started in any folder of the project.
local root = lfs.currentdir()
while root ~= "" and not lfs.attributes(root .. "/.luacheckrc") do
  root = root:match "^(.*)/"
end

-- The globals of the rule API are whatever its stubs declare.
local function declared_globals(folder)
  local names = {}
  if not lfs.attributes(folder) then return names end
  for file in lfs.dir(folder) do
    if file:match "%.lua$" then
      for line in io.lines(folder .. "/" .. file) do
        names[#names + 1] = line:match "^function ([%w_]+)%(" or line:match "^([%w_]+) = "
      end
    end
  end
  return names
end

std = "lua54"
exclude_files = { ".build", "tests" } -- some tests need faulty Lua

-- What the sandbox leaves out.
not_globals = {
  "_G", "arg", "collectgarbage", "coroutine", "debug", "dofile", "io", "load", "loadfile", "math.random",
  "math.randomseed", "os", "package", "require", "string.dump", "warn",
}

files["rulesets"] = { read_globals = declared_globals(root .. "/docs/stubs") }
files["docs/stubs"] = { ignore = { "11.", "21.", "24." } } -- they define globals, and use nothing
