import { startChat } from "./chat.js";
import { startComposer } from "./composer.js";
import { startDetails } from "./details.js";
import { startGraph } from "./graph.js";
import { followReloads } from "./reloads.js";
import { startSkillCard } from "./skill.js";

startChat();
startComposer();
startGraph();
startDetails();
startSkillCard();
followReloads();
