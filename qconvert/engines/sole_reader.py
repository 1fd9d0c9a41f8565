"""A format that one engine alone reads, as a goal: the output is the model that this one computes.

Layers that the engine would refuse to load are still written, since nobody can mistake those for
the model, and its kernels may be used without it.
"""

from dataclasses import dataclass
from functools import partial

from qconvert.checkpoint.reader import Checkpoint
from qconvert.engines.catalog import Engine, engine_names, get_engine
from qconvert.engines.facts import Subject
from qconvert.engines.goal import add_engine_caveats, needs_own_head, with_top_level_keys
from qconvert.engines.sharding import Deployment
from qconvert.engines.verdicts import judge
from qconvert.model.model import Model
from qconvert.planner.goal import Goal
from qconvert.plugin.layout import Layout
from qconvert.support.findings import Findings
from qconvert.support.json_values import Json
from qconvert.support.text import name_groups


def sole_reader(layout: Layout, model: Model) -> Engine | None:
    """None also for layers without a model's config, which no engine would run."""
    if not (model.config.get("model_type") or model.is_consolidated):
        return None
    readers = [engine for engine in map(get_engine, engine_names()) if layout.name in engine.reads]
    return readers[0] if len(readers) == 1 else None


def format_goal(layout: Layout, source: Checkpoint) -> Goal:
    engine = sole_reader(layout, source.model)
    goal_of = partial(format_goal, source=source)
    if engine is None:
        return Goal(layout.name, (layout,), goal_of=goal_of)
    untie = needs_own_head(Subject.as_stored(source), engine, Deployment())
    return SoleReaderGoal(
        layout.name, (layout,), untie_head=untie, goal_of=goal_of, engine=engine, source=source
    )


@dataclass(frozen=True, kw_only=True)
class SoleReaderGoal(Goal):
    engine: Engine
    source: Checkpoint

    def configure(self, config: Json) -> Json:
        return with_top_level_keys(config, self.engine)

    def veto(self, layout: Layout, model: Model) -> str | None:
        subject = Subject.as_planned(self.source, layout, model)
        for rule, layers in judge(subject, self.engine, Deployment()).fired:
            has_no_model = "unusable_config" in rule.when and model.resolved.is_whole
            if rule.outcome == "misreads" or has_no_model:
                names = f" [{name_groups(layers, 2)}]" if layers else ""
                return f"only {self.engine.name} reads it, and {rule.message}{names}"
        return None

    def caveats(self, layout: Layout, model: Model, findings: Findings) -> None:
        subject = Subject.as_planned(self.source, layout, model)
        add_engine_caveats(subject, self.engine, Deployment(), findings)
