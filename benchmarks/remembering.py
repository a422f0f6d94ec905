"""Work that the many fits of one benchmark have in common is done once in each process."""

import copy
import functools
import zlib
from collections.abc import Callable
from typing import Any

import torch

from anomalib_inai.core.precision import fitting_dtype
from anomalib_inai.detector import encoders
from anomalib_inai.detector.encoders import Encoder
from anomalib_inai.detector.members import FlowMember, GaussianMember, LayoutMember, Lessons, Member, ProbeMember
from anomalib_inai.fitting.schedule import Schedule

REMEMBERED = 6 * 2**30  # bytes


def remember_features() -> None:
    """Let all fits and all scoring in this process share the encoders' outputs on a CPU, in the fit's format."""
    forward, twins, outputs, sizes = Encoder.forward, {}, {}, {}

    def remembering(self: Encoder, windows: torch.Tensor) -> list[torch.Tensor]:
        if not len(windows) or windows.is_cuda:
            return forward(self, windows)
        if (kind := (self.spec.name, self.size)) not in twins:
            twins[kind] = self.converted(fitting_dtype(windows.device))
        keys = [(kind, _fingerprint(it)) for it in windows]
        if new := [number for number, key in enumerate(keys) if key not in outputs]:
            fresh = forward(twins[kind], windows[new])
            outputs.update((keys[number], [it[row].clone() for it in fresh]) for row, number in enumerate(new))
        outputs.update({key: outputs.pop(key) for key in dict.fromkeys(keys)})
        layers = [torch.stack(it).float() for it in zip(*(outputs[key] for key in keys), strict=True)]
        sizes[kind] = sum(it.nbytes for it in outputs[keys[0]])
        excess = sum(sizes[key[0]] for key in outputs) - REMEMBERED
        while excess > 0:
            excess -= sum(it.nbytes for it in outputs.pop(next(iter(outputs))))
        return layers

    Encoder.forward = remembering
    download = functools.cache(encoders.pretrained)
    encoders.pretrained = lambda *arguments, **options: copy.deepcopy(download(*arguments, **options))


def remember_members() -> None:
    """Let fits that differ only in their marked defects share all members but the one that learns from those."""
    states: dict[Any, Any] = {}
    energies: dict[Any, torch.Tensor] = {}

    def once(step: Callable[..., None], subject: Callable[..., Any]) -> Callable[..., None]:
        def remembering(*arguments: Any) -> None:
            module, name, rows = subject(*arguments)
            if (key := (step, name, tuple(rows))) not in states:
                step(*arguments)
                states[key] = copy.deepcopy(module.state_dict())
            module.load_state_dict(states[key])
            module.learnt = hash(key)

        return remembering

    def each_window_once(forward: Callable[..., torch.Tensor]) -> Callable[..., torch.Tensor]:
        def remembering(member: Member, features: torch.Tensor, shrink: int = 1) -> torch.Tensor:
            if not hasattr(member, "learnt") or not len(features) or features.is_cuda:
                return forward(member, features, shrink)
            keys = [(member.learnt, shrink, _fingerprint(it)) for it in features]
            if new := [number for number, key in enumerate(keys) if key not in energies]:
                energies.update(zip([keys[it] for it in new], forward(member, features[new], shrink), strict=True))
            return torch.stack([energies[key] for key in keys])

        return remembering

    def taught(member: Member, lessons: Lessons) -> Any:
        return member, member.name, lessons.rows

    for kind in (GaussianMember, FlowMember, LayoutMember, ProbeMember):
        kind.fit, kind.forward = once(kind.fit, taught), each_window_once(kind.forward)
    FlowMember.start = once(FlowMember.start, taught)
    Schedule.run = once(Schedule.run, lambda schedule, members, _: (members, len(members), schedule.rows))


def _fingerprint(values: torch.Tensor) -> tuple[int, float]:
    return zlib.crc32(values.float().contiguous().numpy()), float(values.sum())
