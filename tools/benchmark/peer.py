"""semantic-router 1.1.1, and logistic regression on the same vectors.

This runs in the peer's own environment, where lingbot-map is not installed:
`python -m tools.benchmark.peer accuracy|speed JOB.json`.
"""

import json
import sys
from pathlib import Path

from tools.benchmark.stopwatch import time_messages

_INT8_MODEL = "Xenova/all-MiniLM-L6-v2"
_BM25_TOKENIZERS = {
    "en": "google-bert/bert-base-uncased",
    "zh": "google-bert/bert-base-multilingual-cased",
}


def sentence_transformers_encoder(job):
    from semantic_router.encoders import LocalEncoder

    return LocalEncoder(name=job["model"])


def fastembed_encoder():
    from fastembed import TextEmbedding
    from fastembed.common.model_description import ModelSource, PoolingType
    from semantic_router.encoders import FastEmbedEncoder

    TextEmbedding.add_custom_model(
        _INT8_MODEL,
        pooling=PoolingType.MEAN,
        normalization=True,
        sources=ModelSource(hf=_INT8_MODEL),
        dim=384,
        model_file="onnx/model_quantized.onnx",
    )
    return FastEmbedEncoder(name=_INT8_MODEL)


def build_router(job, encoder, **options):
    from semantic_router import IndexedRouter, Route

    routes = [Route(name=name, utterances=texts) for name, texts in job["skills"].items()]
    return IndexedRouter(encoder, routes, **options)


def remembering(encoder, texts):
    """The same vectors for every set-up, encoded once."""
    from semantic_router.encoders import DenseEncoder

    vectors = dict(zip(texts, encoder(texts), strict=True))

    class Remembered(DenseEncoder):
        def __call__(self, docs):
            return [vectors[doc] for doc in docs]

    return Remembered(name=encoder.name)


def logistic_regression(job, encoder):
    from sklearn.linear_model import LogisticRegression

    names, texts = zip(*((n, t) for n, texts in job["skills"].items() for t in texts), strict=True)
    model = LogisticRegression(C=100, max_iter=1000).fit(encoder(list(texts)), names)
    chances = model.predict_proba(encoder(job["messages"]))
    return [(str(model.classes_[row.argmax()]), float(row.max())) for row in chances]


def accuracy(job):
    """For each set-up, the best skill and its score for every message."""
    from semantic_router.encoders import BM25Encoder
    from semantic_router.tokenizers import PretrainedTokenizer

    def answers(encoder, **options):
        choices = map(build_router(job, encoder, **options), job["messages"])
        return [(choice.name, choice.confidence) for choice in choices]

    def bm25():
        return BM25Encoder(tokenizer=PretrainedTokenizer(_BM25_TOKENIZERS[job["language"]]))

    texts = [*(text for texts in job["skills"].values() for text in texts), *job["messages"]]
    encoder = remembering(sentence_transformers_encoder(job), texts)
    results = {
        "defaults": answers(encoder),
        "max": answers(encoder, aggregation="max"),
        "sum": answers(encoder, aggregation="sum"),
        "BM25 hybrid": answers(encoder, sparse_encoder=bm25()),
        "BM25 hybrid, sum": answers(encoder, sparse_encoder=bm25(), aggregation="sum"),
    }
    if job["language"] == "en":
        results["FastEmbed, sum"] = answers(
            remembering(fastembed_encoder(), texts), aggregation="sum"
        )
    return results | {"logistic regression": logistic_regression(job, encoder)}


def speed(job):
    encoder = fastembed_encoder() if job["fastembed"] else sentence_transformers_encoder(job)
    return time_messages(build_router(job, encoder), {"unseen": job["messages"]})


if __name__ == "__main__":
    task = {"accuracy": accuracy, "speed": speed}[sys.argv[1]]
    print(json.dumps(task(json.loads(Path(sys.argv[2]).read_bytes()))))
