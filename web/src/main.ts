// Starts the page: restores the draft, and connects the editor, the panels and the toolbar.

import { start } from "./api";
import { say } from "./dom";
import { connectToolbar } from "./toolbar";
import { Workspace } from "./workspace";

// Any request that fails ends up here, so nothing else has to catch.
addEventListener("unhandledrejection", (event) => say([event.reason.message], true));

const firstFile = await start();
const workspace = new Workspace(firstFile);
connectToolbar(workspace);
addEventListener("pagehide", () => workspace.save());
workspace.refresh();
