"""The members: each is one opinion on an image. Importing a kind makes it known by its name."""

from anomalib_inai.detector.members.base import Layer, Lessons, Member, MemberSettings
from anomalib_inai.detector.members.feedback import FeedbackMember
from anomalib_inai.detector.members.flow import FlowMember
from anomalib_inai.detector.members.gaussians import GaussianMember
from anomalib_inai.detector.members.layout import LayoutMember
from anomalib_inai.detector.members.probe import ProbeMember

__all__ = [
    "FeedbackMember",
    "FlowMember",
    "GaussianMember",
    "Layer",
    "LayoutMember",
    "Lessons",
    "Member",
    "MemberSettings",
    "ProbeMember",
]
