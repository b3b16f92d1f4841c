// Chooses between the lobby and a campaign.
import { currentToken, leave, takeTokenFromAddress } from "./core/keyring.js";
import { showCampaign } from "./screens/campaign.js";
import { showLobby } from "./screens/lobby.js";

const page = document.getElementById("page");

async function start() {
  takeTokenFromAddress();
  const token = currentToken();
  if (!token) return showLobby(page);
  try {
    await showCampaign(page, token);
  } catch (error) {
    if (error.status === 401 || error.status === 404) leave();
    showLobby(page, error.message);
  }
}

addEventListener("hashchange", () => takeTokenFromAddress() && location.reload());
start();
