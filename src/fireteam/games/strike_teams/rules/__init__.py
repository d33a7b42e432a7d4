"""The rules of Strike Teams, compiled. `state.StrikeState` is the way in."""
