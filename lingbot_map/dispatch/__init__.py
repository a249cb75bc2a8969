"""Runs the skills that a router chooses: functions, HTTP services and SKILL.md files."""

from lingbot_map.dispatch.context import Context, User
from lingbot_map.dispatch.declaring import handler, skill
from lingbot_map.dispatch.dispatcher import Dispatcher
from lingbot_map.dispatch.llm import LanguageModel
from lingbot_map.dispatch.results import Failure, Reply, Result, SkillError, Tokens

__all__ = [
    "Context",
    "Dispatcher",
    "Failure",
    "LanguageModel",
    "Reply",
    "Result",
    "SkillError",
    "Tokens",
    "User",
    "handler",
    "skill",
]
