"""Train a model at stations with TRL's GRPO: python examples/trl_grpo.py MODEL

The model's chat template must support tools, since it takes each turn by calling `say`.
"""

import math
import sys

import osce


class Station:
    """TRL makes one for each rollout, and offers its `say` to the model as a tool."""

    def __init__(self) -> None:
        self.env = osce.Environment(max_turns=20, out="episodes")
        self.total, self.over = 0.0, True

    def reset(self, case: str, **row: object) -> str:
        self.total, self.over = 0.0, False
        return self.env.reset(options={"case": case})[0]

    async def say(self, text: str) -> str:
        """Take your next turn at the station, and get the reply.

        Args:
            text: What you say, do or write.
        """
        if self.over:
            return "The station is over."
        try:
            reply, reward, self.over, _, _ = await self.env.astep(str(text))
        except osce.OsceError:
            self.total, self.over = math.nan, True  # TRL learns nothing from a NaN.
            raise
        self.total += reward
        return reply

    def get_reward(self) -> float:
        return self.total / 100


if __name__ == "__main__":
    from datasets import Dataset
    from trl import GRPOConfig, GRPOTrainer

    prompt = [{"role": "user", "content": "Take every turn by calling `say`.\n\n"}]
    rows = [{"prompt": prompt, "case": case.id} for case in osce.load_cases()]
    GRPOTrainer(
        model=sys.argv[1],
        args=GRPOConfig("checkpoints", max_completion_length=4096),
        train_dataset=Dataset.from_list(rows),
        environment_factory=Station,
    ).train()
