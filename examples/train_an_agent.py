"""Train a Dudo agent through PettingZoo until it beats `azar`, which plays any legal move.

The policy is one linear layer with a softmax over the legal actions, trained by REINFORCE.
It needs the `pettingzoo` extra.
"""

import numpy as np

from sobremesa.adapters.pettingzoo import env

table = env("dudo", players=2, dice=2)
table.reset(seed=1)
random = np.random.default_rng(1)
(features,) = table.observation_space("player_0")["observation"].shape
weights = np.zeros((table.action_space("player_0").n, features))


def episode(learner):
    """Play one match. Returns the learner's reward, and the direction that repeats its play."""
    table.reset()
    gradient, outcome = np.zeros_like(weights), 0.0
    for agent in table.agent_iter():
        seen, reward, terminated, truncated, _ = table.last()
        outcome += reward if agent == learner else 0.0
        if terminated or truncated:
            table.step(None)
            continue
        legal = np.flatnonzero(seen["action_mask"])
        if agent != learner:
            table.step(random.choice(legal))
            continue
        liking = weights[legal] @ seen["observation"]
        chances = np.exp(liking - liking.max())
        chances /= chances.sum()
        chosen = random.choice(len(legal), p=chances)
        gradient[legal] += np.outer(np.eye(len(legal))[chosen] - chances, seen["observation"])
        table.step(legal[chosen])
    return outcome, gradient


def win_rate(matches=500):
    return np.mean([episode(f"player_{number % 2}")[0] > 0 for number in range(matches)])


print(f"before training: wins {win_rate():.0%}")
usual = 0.0
for number in range(2000):
    outcome, gradient = episode(f"player_{number % 2}")
    weights += 0.05 * (outcome - usual) * gradient
    usual += 0.02 * (outcome - usual)
print(f"after training: wins {win_rate():.0%}")
