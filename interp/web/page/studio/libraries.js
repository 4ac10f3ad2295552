// All that the studio takes from elsewhere. scripts/browser bundles this file, and the server sends that in its place.

export { autocompletion, closeBrackets, closeBracketsKeymap, startCompletion } from "@codemirror/autocomplete";
export { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
export { yaml as yamlLanguage } from "@codemirror/lang-yaml";
export {
  HighlightStyle,
  StreamLanguage,
  bracketMatching,
  indentOnInput,
  syntaxHighlighting,
} from "@codemirror/language";
export { lua as luaMode } from "@codemirror/legacy-modes/mode/lua";
export { lintGutter, setDiagnostics } from "@codemirror/lint";
export { searchKeymap } from "@codemirror/search";
export { EditorState } from "@codemirror/state";
export { EditorView, highlightActiveLine, hoverTooltip, keymap, lineNumbers } from "@codemirror/view";
export { tags } from "@lezer/highlight";
export { Inflate, deflateSync, unzipSync, zipSync } from "fflate";
export { diff3Merge } from "node-diff3";
export { isMap, isScalar, isSeq, parseDocument } from "yaml";
export { default as reference } from "reference";
