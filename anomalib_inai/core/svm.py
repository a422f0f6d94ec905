"""A soft-margin RBF SVM that scikit-learn fits and plain tensors evaluate."""

from typing import Any

import numpy as np
import torch
from sklearn.calibration import CalibratedClassifierCV
from sklearn.model_selection import GridSearchCV, GroupKFold, GroupShuffleSplit
from sklearn.svm import SVC
from torch import Tensor

from anomalib_inai.core.buffers import ResizingBuffers

_GRID = {"C": [0.3, 3, 30], "gamma": [0.03, 0.1, 0.3, 1, 3]}
_MODERATE = {"C": 3, "gamma": 0.3}


class TensorSvm(ResizingBuffers):
    """p(x) = sigmoid(sum_i w_i exp(-|x s - v_i|^2) + b), with kernel width and Platt's scaling folded into s, w, b."""

    stretch: Tensor
    vectors: Tensor
    weights: Tensor
    bias: Tensor

    def __init__(self) -> None:
        super().__init__("stretch", "vectors", "weights", "bias")

    @property
    def fitted(self) -> bool:
        """Whether there is a decision to evaluate."""
        return self.weights.shape[0] > 0

    def fit(self, samples: np.ndarray, positive: np.ndarray, groups: np.ndarray, seed: int, search: bool = True) -> Any:
        """Search C and gamma on a 70/30 split that keeps groups whole, and fit to all samples.

        Without ``search`` they are moderate, which suits made-up samples that only resemble the real ones.

        Returns the scikit-learn model, which takes samples divided by their standard deviation.
        """
        deviation = samples.std(0).clip(min=1e-3)
        scaled = samples / deviation
        best = _MODERATE
        if search:
            split = GroupShuffleSplit(1, test_size=0.3, random_state=seed).split(scaled, positive, groups)
            best = GridSearchCV(SVC(), _GRID, cv=list(split), refit=False).fit(scaled, positive).best_params_
        folds = list(GroupKFold(3, shuffle=True, random_state=seed).split(scaled, positive, groups))
        model = CalibratedClassifierCV(SVC(**best), method="sigmoid", cv=folds, ensemble=False).fit(scaled, positive)
        svc, (platt,) = model.calibrated_classifiers_[0].estimator, model.calibrated_classifiers_[0].calibrators
        values = {
            "stretch": best["gamma"] ** 0.5 / deviation,
            "vectors": best["gamma"] ** 0.5 * svc.support_vectors_.T,
            "weights": -platt.a_ * svc.dual_coef_[0],
            "bias": -platt.a_ * svc.intercept_ - platt.b_,
        }
        for name, value in values.items():
            setattr(self, name, torch.tensor(value, dtype=torch.float32, device=self.bias.device).contiguous())
        return model

    def forward(self, samples: Tensor) -> Tensor:
        """Return the probability of the positive class for (..., F) samples."""
        # Sums, not matrix products: OpenVINO would compute those in bfloat16.
        distances = ((samples * self.stretch)[..., None] - self.vectors).square().sum(-2)
        return torch.sigmoid((torch.exp(-distances.clamp(max=40)) * self.weights).sum(-1) + self.bias)
