"""Usage: python link_gensim.py FOLDER. Trains gensim on the corpora that wayglass_link_vectors_benchmark left there.

gensim's corpus_file mode has one document a line, of at most 10,000 words. So a person's sequences are joined into as
few lines as hold them, which is also its fastest case, and the vectors of those lines are averaged.
"""
import sys
import time
from pathlib import Path

import numpy as np
from gensim.models import Doc2Vec
from scipy.optimize import linear_sum_assignment

LONGEST_LINE = 10_000
folder = Path(sys.argv[1])
own_wall, own_cpu, dimensions, window, negatives, epochs, rate = map(float, (folder / "run").read_text().split())
own = np.hstack([np.fromfile(folder / f"vectors{s}", "f4").reshape(-1, int(dimensions)) for s in range(3)])
theirs, tokens, wall, cpu = [], 0, 0.0, 0.0
for s in range(3):
    words = [[] for _ in own]
    for line in open(folder / f"corpus{s}"):
        person, *cells = line.split()
        words[int(person)] += cells
    lines = [(p, w[i:i + LONGEST_LINE]) for p, w in enumerate(words) for i in range(0, len(w), LONGEST_LINE)]
    path = folder / "lines"
    path.write_text("".join(" ".join(w) + "\n" for _, w in lines))
    # Its window reaches both ways, so half of ours gives as many words of context.
    model = Doc2Vec(dm=1, dm_mean=0, vector_size=int(dimensions), window=int(window) // 2, negative=int(negatives),
                    alpha=rate, sample=0, min_count=1, workers=2)
    model.build_vocab(corpus_file=str(path))
    wall, cpu = wall - time.perf_counter(), cpu - time.process_time()
    model.train(corpus_file=str(path), total_examples=model.corpus_count, total_words=model.corpus_total_words,
                epochs=int(epochs))
    wall, cpu = wall + time.perf_counter(), cpu + time.process_time()
    tokens += model.corpus_total_words * epochs
    sums = np.zeros((len(own), int(dimensions)))
    for (person, w), vector in zip(lines, model.dv.vectors):
        sums[person] += vector * len(w) / len(words[person])
    theirs.append(sums)

in_both = np.array([len(w) > 0 for w in words]).reshape(2, -1).all(0)
for name, vectors, seconds, cpu_seconds in (("wayglass", own, own_wall, own_cpu), ("gensim", np.hstack(theirs), wall, cpu)):
    a, b = (v / np.linalg.norm(v, axis=1, keepdims=True) for v in vectors.reshape(2, len(in_both), -1)[:, in_both])
    cosines, same = a @ b.T, np.arange(len(a))
    print(f"{name:9} {tokens / seconds / 1e6:6.2f} M tokens/s  {seconds:6.2f} s  {cpu_seconds:6.2f} s CPU  "
          f"top-1 {(cosines.argmax(1) == same).mean():.3f}  one to one {(linear_sum_assignment(-cosines)[1] == same).mean():.3f}")
