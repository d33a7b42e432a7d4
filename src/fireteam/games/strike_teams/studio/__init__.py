"""Strike Teams in the workshop: imported maps, and components to print."""

from fireteam.games.strike_teams.studio.studio import StrikeStudio
from fireteam.kernel.studio import Studio

STUDIO: Studio = StrikeStudio()
