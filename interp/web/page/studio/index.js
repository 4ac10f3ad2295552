// What other screens may ask of the studio.

export { makeHouseRule } from "./new_work.js";
export { saveBoard, saveTest } from "./additions.js";
export { showStudio } from "./studio.js";
export { askForLink, openZip, showLink } from "./exchange/opening.js";
