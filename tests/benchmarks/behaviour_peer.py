"""Times scikit-learn's SpectralClustering on the matrices that wayglass_behaviour_benchmark left in the working folder."""
import time

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.cluster import SpectralClustering
from sklearn.metrics import adjusted_rand_score

for name in ("sparse", "full"):
    weights, columns, offsets, ours = (np.fromfile(f"{name}.{part}", kind) for part, kind in
                                       (("weights", "f4"), ("columns", "i4"), ("offsets", "i8"), ("labels", "i4")))
    affinity = csr_matrix((weights.astype(float), columns, offsets.astype("i4")))
    if name == "full":
        affinity = affinity.toarray()
    for solver in ("arpack", "lobpcg"):
        wall, cpu = time.perf_counter(), time.process_time()
        labels = SpectralClustering(5, affinity="precomputed", eigen_solver=solver, random_state=0).fit_predict(affinity)
        print(f"{name:6} {solver:13} {time.perf_counter() - wall:.3f} s, {time.process_time() - cpu:.3f} s of CPU, "
              f"adjusted Rand with ours {adjusted_rand_score(ours, labels):.4f}")
