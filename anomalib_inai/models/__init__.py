"""The models. Importing this package makes them known to anomalib's ``list_models`` and ``get_model``."""

from anomalib.models import ALLOWED_MODULES

from anomalib_inai.models.filtered_flows import FilteredCflow, FilteredFastflow
from anomalib_inai.models.gaussian_whitening import GaussianWhitening
from anomalib_inai.models.inai import Inai
from anomalib_inai.models.quiet import quieten

__all__ = ["FilteredCflow", "FilteredFastflow", "GaussianWhitening", "Inai"]

ALLOWED_MODULES.update({"anomalib_inai", __name__}, (globals()[name].__module__ for name in __all__))
quieten()
