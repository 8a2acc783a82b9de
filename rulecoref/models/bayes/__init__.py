"""Haghighi & Klein's generative model in its published steps, and one step more."""

from functools import partial

from rulecoref.document.links import Links
from rulecoref.models import ranked
from rulecoref.models.batch import Batch
from rulecoref.models.bayes.choices import find_offers
from rulecoref.models.bayes.consensus import agree_on_links
from rulecoref.models.bayes.learning import learn_counts
from rulecoref.models.bayes.sampling import Sampler
from rulecoref.models.bayes.variants import variant_named
from rulecoref.models.inference import Inference
from rulecoref.models.interface import Linker, Parameters, Shards
from rulecoref.models.parameters import new_parameters, shipped_parameters
from rulecoref.options import Options
from rulecoref.packs.bayes_section import KINDS
from rulecoref.packs.pack import Pack
from rulecoref.progress import table


def start_sampler(batch: Batch, parameters: Parameters, options: Options) -> Sampler:
    learned = parameters.get("bayes", {})
    # Parameters that the user names bring their variant along.
    variant = variant_named(options.variant or (learned.get("variant") if options.params else None))
    if learned.get("variant") != variant.name:
        learned = {}
    offers = None
    if variant.has_relations:
        offers = find_offers(
            batch, parameters if "pronouns" in parameters else shipped_parameters(batch.pack, "ranked")
        )
    return Sampler(batch, variant, learned, options.seed, offers)


def linker(pack: Pack, parameters: Parameters, options: Options) -> Linker:
    return partial(_link, parameters, options)


def _link(parameters: Parameters, options: Options, batch: Batch) -> Links:
    if not len(batch):
        variant_named(options.variant)
        return Inference(batch).links()
    sampler = start_sampler(batch, parameters, options)
    sampling = batch.pack.sections["bayes"]["sampling"]
    count = sampling["samples" if sampler.variant.has_relations else "published_samples"]
    return agree_on_links(sampler, int(count))


def learn(shards: Shards, pack: Pack, shipped: Parameters, options: Options) -> Parameters:
    variant = variant_named(options.variant)
    relations = shipped_parameters(pack, "ranked")
    kept = {"relations": relations["relations"]}
    if variant.has_relations:
        relations = ranked.learn(shards, pack, relations, options)
        kept = {key: relations[key] for key in ("relations", "pronouns") if key in relations}
    return new_parameters(pack, "bayes", **kept, bayes=learn_counts(shards, pack, variant, kept, options))


def report(parameters: Parameters) -> str:
    learned = parameters["bayes"]
    rows = []
    for bucket, counts in learned["salience"].items():
        total = sum(counts.values())
        rows.append((bucket, *(f"{counts.get(kind, 0) / total:.2f}" for kind in KINDS), f"{total:,}"))
    rounds = [(number, f"{value:.3f}") for number, value in enumerate(learned["log_likelihood"], 1)]
    return "\n\n".join(
        [
            table(("round", "log-likelihood for each mention"), rounds, right=(0, 1)),
            table(("salience", *KINDS, "mentions"), rows, right=range(1, 5)),
        ]
    )
