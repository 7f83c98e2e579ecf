"""Importing this registers the games with OpenSpiel: `sobremesa_dudo`, and so on.

Each preset is a game of its own, such as `sobremesa_dudo_liars_dice`, since OpenSpiel does not say
which parameters were given and which are defaults.
"""

from functools import cache
from typing import Any, Final

from sobremesa.extras import require

require("pyspiel", "openspiel")

import numpy as np
import pyspiel

from sobremesa.adapters.encodings import encoded_games, encoding_of
from sobremesa.adapters.tree import Node, root
from sobremesa.engine.errors import quoted
from sobremesa.engine.game import Game
from sobremesa.engine.moves import NO_MOVE
from sobremesa.engine.options import Numbers, Option
from sobremesa.engine.tape import PICK

# OpenSpiel needs a longest match, and its own tests take memory by the square of that.
MAX_STEPS: Final = 5000
_HIGHEST_SOLITAIRE_SCORE: Final = 1000.0
_Type: Final = pyspiel.GameType


def _as_parameter(option: Option, value: Any) -> Any:
    """OpenSpiel's parameters have one type each, and are never lists or None."""
    if isinstance(option, Numbers):
        return "/".join(map(str, value))
    return 0 if value in getattr(option, "also", ()) else value


def _as_option(name: str, option: Option, value: Any) -> Any:
    if isinstance(option, Numbers):
        if not all(part.isdecimal() for part in value.split("/")):
            raise ValueError(f"{name} must be whole numbers with / between, not {quoted(value)}")
        return [int(part) for part in value.split("/")]
    also = getattr(option, "also", ())
    return also[0] if also and value == 0 else value


def _game_type(game: Game, preset: str | None, is_zero_sum: bool) -> Any:
    seats = game.seats_for(preset)
    defaults = game.house(None, preset, {}).options
    parameters = {name: _as_parameter(game.options[name], defaults[name]) for name in defaults}
    name = "_".join(filter(None, ["sobremesa", game.id, preset])).replace("-", "_")
    return _Type(
        short_name=name,
        long_name=name.replace("_", " ").title(),
        dynamics=_Type.Dynamics.SEQUENTIAL,
        chance_mode=_Type.ChanceMode.EXPLICIT_STOCHASTIC,
        information=_Type.Information.IMPERFECT_INFORMATION,
        utility=_Type.Utility.ZERO_SUM if is_zero_sum else _Type.Utility.GENERAL_SUM,
        reward_model=_Type.RewardModel.TERMINAL,
        max_num_players=seats[-1],
        min_num_players=seats[0],
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={"players": seats[0], "max_steps": MAX_STEPS, **parameters},
    )


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    rules: Game
    preset: str | None

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        game, params = self.rules, params or {}
        options = {
            name: _as_option(name, game.options[name], value)
            for name, value in params.items()
            if name in game.options
        }
        encoding = encoding_of(game, params.get("players"), self.preset, options)
        players, steps = encoding.house.players, params.get("max_steps", MAX_STEPS)
        is_zero_sum = players > 1 and not encoding.has_bank
        most = float(encoding.most_chips or (1 if players > 1 else _HIGHEST_SOLITAIRE_SCORE))
        info = pyspiel.GameInfo(
            num_distinct_actions=len(encoding.names),
            max_chance_outcomes=2 * PICK,
            num_players=players,
            min_utility=-most,
            max_utility=most,
            utility_sum=0.0 if is_zero_sum else None,
            max_game_length=steps,
        )
        super().__init__(_game_type(game, self.preset, is_zero_sum), info, params)
        self.start = _Place(str(self), root(game, encoding), (), steps)

    def new_initial_state(self) -> "SpielState":
        return SpielState(self)

    def max_chance_nodes_in_history(self) -> int:
        return int(self.max_game_length() + 10) * 200

    def make_py_observer(self, kind: Any = None, params: Any = None) -> "Observer":
        if isinstance(kind, dict):  # OpenSpiel passes the parameters alone for its default kind
            kind, params = None, kind
        own = pyspiel.PrivateInfoType.SINGLE_PLAYER
        if params or (kind and not (kind.public_info and kind.private_info == own)):
            raise ValueError("the only observers are one player's observation and information")
        return Observer(self.start.node, bool(kind and kind.perfect_recall))


class _Place:
    """Where a state is in the tree. Clones share it, and a pickle holds only the way there."""

    def __init__(self, game: str, node: Node, way: tuple[Any, ...], steps_left: int) -> None:
        self.game, self.node, self.way, self.steps_left = game, node, way, steps_left

    def after(self, action: int) -> "_Place":
        steps_left = self.steps_left - (not self.node.outcomes)
        return _Place(self.game, self.node.child(action), (self.way, action), steps_left)

    def __deepcopy__(self, memo: object) -> "_Place":
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        actions, way = [], self.way
        while way:
            way, action = way
            actions.append(action)
        return _reached, (self.game, actions[::-1])


@cache
def _start(game: str) -> _Place:
    start: _Place = pyspiel.load_game(game).start
    return start


def _reached(game: str, actions: list[int]) -> _Place:
    place = _start(game)
    for action in actions:
        place = place.after(action)
    return place


class SpielState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: SpielGame) -> None:
        super().__init__(game)
        self.place = game.start

    def is_terminal(self) -> bool:
        node = self.place.node
        return not node.outcomes and (node.choices is None or self.place.steps_left <= 0)

    def current_player(self) -> int:
        node = self.place.node
        if node.outcomes:
            return int(pyspiel.PlayerId.CHANCE)
        if node.choices is None or self.is_terminal():
            return int(pyspiel.PlayerId.TERMINAL)
        return node.choices.seat

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return list(self.place.node.outcomes or ())

    def _legal_actions(self, player: int) -> list[int]:
        choices = self.place.node.choices
        return choices.actions() if choices else []

    def _apply_action(self, action: int) -> None:
        self.place = self.place.after(action)

    def _action_to_string(self, player: int, action: int) -> str:
        """The whole move, for an action that settles one."""
        node = self.place.node
        if player == pyspiel.PlayerId.CHANCE:
            return node.outcome_name(action)
        move = node.choices.after(action).settled() if node.choices else NO_MOVE
        return node.state.move_name(move) if move >= 0 else node.encoding.names[action]

    def returns(self) -> list[float]:
        node = self.place.node
        return node.returns[:] if self.is_terminal() else [0.0] * len(node.returns)

    def __str__(self) -> str:
        node = self.place.node
        drawn = " ".join(map(node.outcome_name, node.script))
        seats = [node.observation(seat) for seat in range(node.state.players)]
        return f"drawing: {drawn}" if node.outcomes else "\n".join(seats)


class Observer:
    def __init__(self, node: Node, perfect_recall: bool) -> None:
        self._perfect_recall = perfect_recall
        self._features = node.encoding.new_features()
        self._values = np.frombuffer(self._features.values)  # type: ignore[call-overload]
        self.tensor = None if perfect_recall else self._values.astype(np.float32)
        self.dict = {} if perfect_recall else {"observation": self.tensor}

    def set_from(self, state: SpielState, player: int) -> None:
        node = state.place.node
        if node.outcomes:
            self._features.start(player)
        else:
            node.encoding.write(node.state, player, node.choices, self._features)
        if self.tensor is not None:
            self.tensor[:] = self._values

    def string_from(self, state: SpielState, player: int) -> str:
        node = state.place.node
        return node.information(player) if self._perfect_recall else node.observation(player)


def _register(game: Game, preset: str | None) -> str:
    encoding = encoding_of(game, None, preset, {})
    kind = _game_type(game, preset, encoding.house.players > 1 and not encoding.has_bank)
    name: str = kind.short_name
    # Pickle finds a game's class by its name in this module.
    made = globals()[name] = type(name, (SpielGame,), {"rules": game, "preset": preset})
    made.__module__ = __name__
    pyspiel.register_game(kind, made)
    return name


NAMES: Final = [
    _register(game, preset) for game in encoded_games() for preset in [None, *game.presets]
]
