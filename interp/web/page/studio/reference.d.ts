// What browser/build/reference.mjs makes of the manual.

interface LuaName {
  name: string;
  type: string; // of a function, what it returns
  about: string;
  parameters?: string; // only a function has them
}

interface LuaClass {
  parents: string[];
  members: LuaName[];
}

interface LuaIndex {
  globals: LuaName[];
  classes: Record<string, LuaClass>;
  aliases: Record<string, string>;
}

interface Recipe {
  title: string;
  summary: string;
  shows: string;
  parent: string;
  files: Record<string, string>;
  options: Record<string, string>; // each one's declaration, as YAML
}

interface Reference {
  lua: LuaIndex;
  schemas: Record<string, any>;
  recipes: Recipe[];
}

declare module "reference" {
  const reference: Reference;
  export default reference;
}
