"""The chart, installed by Helm on a real API server."""

import json
import re
import tarfile

import pytest
import requests
import yaml
from kafka import KafkaAdminClient

from stepmark.errors import OutageError
from stepmark.runtime.rpc.channel import Connection
from stepmark.runtime.rpc.security import Security
from stepmark.runtime.settings import PREFIX, Settings
from stepmark_cli.serving.names import SERVICES, Role
from tests.deploy.cluster import CHART, ROOT, Cluster, Namespace, selects
from tests.deploy.release import running_release
from tests.support.people import SIGN_SLIP
from tests.support.processes import eventually
from tests.support.programs import or_skip

LEAST = {
    "publicUrl": "https://Stepmark.example.edu/",
    "image": {"repository": "registry.example.edu/stepmark"},
    "database": {"secret": "database"},
    "kafka": {"servers": "kafka-1:9092, kafka-2:9092"},
    "s3": {"bucket": "stepmark"},
}
CALLERS = {Role.WEB, Role.PIPELINE, Role.SCHEDULER}


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with or_skip(Cluster, tmp_path_factory.mktemp("cluster")) as cluster:
        cluster.start()
        yield cluster


@pytest.fixture(scope="module")
def plain(cluster):
    """With only the required values, in a cluster that has no operators yet."""
    namespace = Namespace(cluster, "plain")
    namespace.install(LEAST, "--no-hooks")
    return namespace


@pytest.fixture(scope="module")
def release(cluster, plain, tmp_path_factory, kafka, postgresql, s3):
    cluster.add_operators()
    stores = kafka.fresh_settings() | postgresql.fresh_settings() | s3.fresh_settings()
    folder = tmp_path_factory.mktemp("node")
    with running_release(Namespace(cluster, "university"), folder, kafka, stores) as release:
        yield release


def pod_of(namespace, role):
    return namespace.all("deployments")[role]["spec"]["template"]


def variables(pod):
    return {one["name"]: one.get("value") for one in pod["spec"]["containers"][0]["env"]}


def test_every_role_has_a_deployment_a_budget_and_a_policy(plain):
    pods = {role: pod_of(plain, role) for role in Role}
    for plural, key in (("poddisruptionbudgets", "selector"), ("networkpolicies", "podSelector")):
        chosen = {
            name: [role for role, pod in pods.items() if selects(one["spec"][key]["matchLabels"], pod)]
            for name, one in plain.all(plural).items()
        }
        assert chosen == {role: [role] for role in plain.all("deployments")}


@pytest.mark.parametrize("role", Role)
def test_a_pod_has_time_to_drain_and_only_real_settings(plain, role):
    pod = pod_of(plain, role)
    lingering = pod["spec"]["containers"][0].get("lifecycle", {"preStop": {"sleep": {"seconds": 0}}})
    needed = lingering["preStop"]["sleep"]["seconds"] + Settings().drain_seconds
    assert pod["spec"]["terminationGracePeriodSeconds"] > needed + 1
    ours = {name.removeprefix(PREFIX).lower() for name in variables(pod) if name.startswith(PREFIX)}
    assert ours <= set(Settings.model_fields)


def test_programs_run_without_the_account_that_may_have_a_cloud_role(plain):
    without = {role for role in Role if "serviceAccountName" not in pod_of(plain, role)["spec"]}
    assert without == {Role.PROOF_CHECK, Role.FEEDBACK}


def test_for_a_restore_the_scheduler_runs_alone_and_gives_up_its_disk_when_replaced(cluster):
    namespace = Namespace(cluster, "restoring")
    disk = {"name": "backups", "persistentVolumeClaim": {"claimName": "backups"}}
    values = LEAST | {"roles": {"scheduler": {"volumes": [disk]}}}
    namespace.install(values, "--no-hooks", "--set", "defaults.replicas=0")
    specs = {role: one["spec"] for role, one in namespace.all("deployments").items()}
    assert [role for role, spec in specs.items() if spec["replicas"]] == [Role.SCHEDULER]
    assert specs[Role.SCHEDULER]["strategy"]["rollingUpdate"] == {"maxUnavailable": 1, "maxSurge": 0}
    namespace.install(values, "--no-hooks")
    assert all(one["spec"]["replicas"] for one in namespace.all("deployments").values())


def test_without_keda_consumers_are_scaled_by_processor_use(plain):
    assert {Role.WEB, Role.PIPELINE, Role.RECORDER, *SERVICES} == set(plain.all("horizontalpodautoscalers"))


def test_only_their_callers_reach_the_services_and_programs_have_no_way_out(plain):
    policies = {role: one["spec"] for role, one in plain.all("networkpolicies").items()}
    pods = {role: pod_of(plain, role) for role in Role}

    def lets(role, direction, other, port):
        def matches(peer):
            return "podSelector" in peer and selects(peer["podSelector"]["matchLabels"], pods[other])

        return any(
            port in [one["port"] for one in rule.get("ports", [])]
            and any(map(matches, rule.get("from", rule.get("to", []))))
            for rule in policies[role][direction]
        )

    for service in SERVICES:
        port = plain.all("services")[service]["spec"]["ports"][0]["port"]
        assert {role for role in Role if lets(service, "ingress", role, port)} == CALLERS
        assert all(lets(role, "egress", service, port) for role in CALLERS)
    open_to_all = [
        (role, one["ports"]) for role in Role for one in policies[role]["ingress"] if "from" not in one
    ]
    assert open_to_all == [(Role.WEB, [{"port": 8000, "protocol": "TCP"}])]
    assert {one["port"] for rule in policies[Role.PROOF_CHECK]["egress"] for one in rule["ports"]} == {53}


def test_the_packaged_chart_holds_the_dashboards_and_rules_themselves(cluster, plain, tmp_path):
    dashboards = {f"stepmark-{one.name}": one.read_text() for one in ROOT.glob("deploy/grafana/dashboards/*")}
    assert plain.all("configmaps")["dashboards"]["data"] == dashboards != {}
    assert cluster.helm("package", CHART, "--destination", tmp_path).returncode == 0
    version = yaml.safe_load((CHART / "Chart.yaml").read_text())["appVersion"]
    assert f'\nversion = "{version}"' in (ROOT / "pyproject.toml").read_text()
    with tarfile.open(next(tmp_path.glob("*.tgz"))) as package:
        rules = package.extractfile("stepmark/files/rules.yaml").read()
    assert rules == (ROOT / "deploy/prometheus/rules.yaml").read_bytes()


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ("publicUrl=stepmark.example.edu", "publicUrl"),
        ("database.secret=", "database"),
        ("roles.proofcheck.replicas=3", "proofcheck"),
        ("kafka.securityProtocol=SASL_SSL", "kafka.saslSecret"),
        ("kafka.caSecret=ca", "SSL or SASL_SSL"),
        ("grpc.security=mutual", "grpc.secret"),
        ("settings.STEPMARK_MODEL_KEY=hunter2", "model.secret"),
    ],
)
def test_values_that_could_not_work_are_refused(plain, change, words):
    ran = plain.try_install(LEAST, "--set", change, "--no-hooks", "--dry-run=client")
    assert (ran.returncode, words in ran.stderr) == (1, True), ran.stderr


def test_the_manuals_values_install_and_an_upgrade_applies_other_choices(cluster):
    namespace = Namespace(cluster, "tuned")
    example = re.search("```yaml(.*?)```", (ROOT / "docs/installing.md").read_text(), re.DOTALL)[1]
    namespace.install(yaml.safe_load(example), "--no-hooks")
    choices = {
        "listenAddress": "::",
        "database": {"secret": "database", "caSecret": "authority"},
        "settings": {"STEPMARK_MODEL_CONTEXT_TOKENS": 1_000_000, "STEPMARK_PROOF_CHECK_WORKERS": 3},
        "networkPolicy": {"internalFrom": []},
        "defaults": {"nodeSelector": {"pool": "marking"}, "podSecurityContext": {"runAsUser": None}},
        "roles": {
            "passback": {"replicas": 0},
            "proof-check": {"settings": {"STEPMARK_PROOF_CHECK_WORKERS": 4}},
        },
    }
    namespace.install(LEAST | choices, "--no-hooks")
    checker = pod_of(namespace, Role.PROOF_CHECK)
    expected = {
        "MODEL_CONTEXT_TOKENS": "1000000",
        "PROOF_CHECK_WORKERS": "4",
        "PROOF_CHECK_ADDRESS": "[::]:7402",
    }
    assert {name: variables(checker)[PREFIX + name] for name in expected} == expected
    assert checker["spec"]["nodeSelector"] == {"pool": "marking"}
    assert "runAsUser" not in checker["spec"]["securityContext"]
    assert variables(pod_of(namespace, Role.WEB))["PGSSLMODE"] == "verify-full"
    assert namespace.all("deployments")[Role.PASSBACK]["spec"]["replicas"] == 0
    assert "ingress" not in namespace.all("networkpolicies")[Role.SCHEDULER]["spec"]


def test_work_is_graded_through_the_ingress_and_no_token_is_logged(release):
    student = release.campus.person("student-1")
    student.http.verify = str(release.authority.file)
    assert student.open(release.activity).ok
    student.submit("", files={"file": ("answer.txt", SIGN_SLIP)})
    assert eventually(lambda: release.campus.cell(release.activity), seconds=120).grade == 0.75
    logged = release.ingress.log.read_text()
    assert "POST /s " in logged
    assert student.home.rpartition("/")[2] not in logged
    assert [path for pod in release.node.pods.values() for path in pod.files_outside_its_volumes()] == []


def test_a_photos_worth_of_bytes_passes_the_proxy(release):
    reply = requests.post(f"{release.url}/nowhere", data=bytes(30_500_000))
    assert reply.status_code == 404


def test_the_doctor_in_the_schedulers_pod_reaches_everything(release):
    said = release.node.pods[Role.SCHEDULER].execute("doctor").stdout
    for part in ("database", "broker", "files", *SERVICES):
        assert f"✓ {part}: It answers." in said, said


@pytest.mark.parametrize("service", SERVICES)
def test_a_service_wants_its_callers_certificate(release, service):
    address = release.node.pods[Role.WEB].environment[f"{PREFIX}{service.name}_ADDRESS"]
    security = Security.of(Settings(grpc_security="tls", grpc_ca_file=release.authority.file))
    with pytest.raises(OutageError, match="does not accept our"):
        Connection(service, address, security).ping()


def test_nothing_internal_passes_the_ingress(release):
    assert [requests.get(release.url + path).status_code for path in ("/metrics", "/status")] == [404, 404]
    assert requests.get(f"{release.url}/readyz").json() == {"ready": True}
    assert requests.get(release.node.pods[Role.SCHEDULER].url("internal") + "/status").ok


def test_a_role_holds_only_the_secrets_that_it_uses(release):
    def holders(secret):
        return {
            role for role in Role if f'"name": "{secret}"' in json.dumps(release.node.pods[role].manifest)
        }

    assert holders("model") == {Role.TRANSCRIPTION, Role.RUBRIC_SCORING}
    assert holders("database").isdisjoint({Role.PIPELINE, *SERVICES})
    assert Role.PROOF_CHECK not in holders("s3") | holders("kafka-user")


def test_prometheus_is_told_of_every_role_and_of_the_rules(release):
    namespace = release.namespace
    monitor = namespace.all("servicemonitors")["internal"]
    labels, (endpoint,) = monitor["spec"]["selector"]["matchLabels"], monitor["spec"]["endpoints"]
    (service,) = [one for one in namespace.all("services").values() if selects(labels, one)]
    scraped = [
        requests.get(f"{pod.url(endpoint['port'])}/metrics").ok for pod in release.node.behind(service)
    ]
    assert scraped == [True] * len(Role)
    assert monitor["metadata"]["labels"]["release"] == "prometheus"
    rules = yaml.safe_load((ROOT / "deploy/prometheus/rules.yaml").read_text())
    assert namespace.all("prometheusrules")["rules"]["spec"] == rules


def test_keda_watches_groups_that_really_read_those_topics(release, kafka):
    scaled = {
        one["spec"]["scaleTargetRef"]["name"]: one["spec"]
        for one in release.namespace.all("scaledobjects").values()
    }
    assert {name: one["maxReplicaCount"] for name, one in scaled.items()} == {
        "stepmark-pipeline": 3,
        "stepmark-recorder": 3,
    }
    assert {Role.PIPELINE, Role.RECORDER}.isdisjoint(release.namespace.all("horizontalpodautoscalers"))
    secrets = release.namespace.all("secrets")
    signing_in = release.namespace.all("triggerauthentications")["kafka"]["spec"]["secretTargetRef"]
    assert {one["parameter"] for one in signing_in if one["key"] in secrets[one["name"]]["data"]} == {
        "username",
        "password",
        "ca",
    }
    with KafkaAdminClient(bootstrap_servers=kafka.address) as admin:
        for trigger in [trigger["metadata"] for one in scaled.values() for trigger in one["triggers"]]:
            assert (trigger["sasl"], trigger["tls"]) == ("scram_sha512", "enable")
            eventually(
                lambda one=trigger: repr(one["topic"]) in str(admin.describe_groups([one["consumerGroup"]]))
            )
