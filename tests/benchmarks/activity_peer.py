"""The paper's features in NumPy and SciPy, and scikit-learn's forest on them. Usage: activity_peer.py FILE.csv"""
import sys
import time
from collections.abc import Callable

import numpy as np
import pandas as pd
from numpy.lib.stride_tricks import sliding_window_view
from scipy.fft import rfft
from scipy.stats import kurtosis
from sklearn.ensemble import RandomForestClassifier


def time_best[T](title: str, runs: int, work: Callable[[], T]) -> T:
    walls, cpus = [], []
    for _ in range(runs):
        wall, cpu = time.perf_counter(), time.process_time()
        result = work()
        walls.append(time.perf_counter() - wall)
        cpus.append(time.process_time() - cpu)
    print(f"{title:34}{min(walls):.4f} s, {min(cpus):.4f} s of CPU")
    return result


def describe(windows: np.ndarray) -> np.ndarray:
    """Takes windows by axes by samples."""
    spectrum, mean = np.abs(rfft(windows, workers=-1))[..., 1:], windows.mean(2)
    return np.nan_to_num(np.c_[mean, windows.std(2), windows.max(2), windows.min(2), (windows > mean[..., None]).mean(2),
                               spectrum.mean(2), spectrum.std(2), kurtosis(spectrum, axis=2)])


samples = pd.read_csv(sys.argv[1], dtype={"person": str})
steps = samples.time.diff().abs()
per_second = 1000 if steps.median() >= 1 else 1
length = 4 * round(2.56 * min(round(per_second / steps.median()), 50) / 4)
takes = [take for _, take in samples.groupby(((steps > per_second) | (samples.person != samples.person.shift())).cumsum())
         if len(take) >= length]
cuts = [sliding_window_view(take[["ax", "ay", "az", "gx", "gy", "gz"]].to_numpy(), length, 0)[:: length // 2] for take in takes]
middles = pd.concat(take.iloc[length // 2 :: length // 2].head(len(cut)) for take, cut in zip(takes, cuts))
for kind in ("float64", "float32"):
    windows = np.ascontiguousarray(np.concatenate(cuts), kind)
    features = time_best(f"NumPy and SciPy, {kind}", 5, lambda: describe(windows))
labels, known = middles.activity.to_numpy(), middles.activity.notna().to_numpy()
held_out = middles.person.isin(sorted(samples.person.unique())[::5]).to_numpy()
train, test = known & ~held_out, known & held_out
forest = RandomForestClassifier(100, n_jobs=-1, random_state=0)
accuracy = time_best("scikit-learn", 2, lambda: forest.fit(features[train], labels[train]).score(features[test], labels[test]))
print(f"{len(features)} windows, accuracy {accuracy:.3f}")
