"""A standalone Spark master and two workers, each a process of its own on loopback."""

import json
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pyspark
import pytest
from pyspark.sql import SparkSession

HOST = "127.0.0.1"
SPARK_HOME = Path(pyspark.__file__).parent
STARTUP_SECONDS = 120
ENVIRONMENT = {
    "SPARK_HOME": str(SPARK_HOME),
    "SPARK_LOCAL_IP": HOST,
    "PYSPARK_PYTHON": sys.executable,
    "SPARK_MASTER_OPTS": "-Dspark.master.rest.enabled=false",
}


def free_port():
    with socket.create_server((HOST, 0)) as listener:
        _host, port = listener.getsockname()
        return port


class Cluster:
    def __init__(self, folder):
        self.folder = folder
        self.log = folder / "log"
        self.worker_folders = [folder / "worker-1", folder / "worker-2"]
        self.master_port = free_port()
        self.status_port = free_port()
        self.master_url = f"spark://{HOST}:{self.master_port}"
        self.processes = []

    def start(self):
        ports = ["--port", str(self.master_port), "--webui-port", str(self.status_port)]
        self.start_process("master.Master", ports)
        self.wait_for_workers(0)
        for folder in self.worker_folders:
            options = ["--cores", "1", "--memory", "1g", "--webui-port", "0", "--work-dir", folder]
            self.start_process("worker.Worker", [*options, self.master_url])
        self.wait_for_workers(len(self.worker_folders))

    def stop(self):
        for process in reversed(self.processes):
            process.terminate()
            process.wait()

    def connect(self):
        settings = {
            "spark.driver.host": HOST,
            "spark.ui.enabled": "false",
            "spark.cores.max": "2",
            "spark.scheduler.minRegisteredResourcesRatio": "1",
            "spark.sql.shuffle.partitions": "4",
            "spark.sql.warehouse.dir": str(self.folder),
        }
        return SparkSession.builder.master(self.master_url).config(map=settings).getOrCreate()

    def start_process(self, java_class, arguments):
        launcher = SPARK_HOME / "bin/spark-class"
        command = [launcher, f"org.apache.spark.deploy.{java_class}", "--host", HOST, *arguments]
        with self.log.open("a") as log:
            self.processes.append(subprocess.Popen(command, stdout=log, stderr=log))

    def wait_for_workers(self, count):
        deadline = time.monotonic() + STARTUP_SECONDS
        while self.live_workers() != count:
            if time.monotonic() > deadline:
                pytest.fail(self.log.read_text())
            time.sleep(0.2)

    def live_workers(self):
        """None until the master answers."""
        without_proxy = build_opener(ProxyHandler({}))
        try:
            with without_proxy.open(f"http://{HOST}:{self.status_port}/json/") as status:
                return json.load(status)["aliveworkers"]
        except (OSError, ValueError):
            return None


@contextmanager
def running_cluster(folder):
    with pytest.MonkeyPatch.context() as patch:
        for name, value in ENVIRONMENT.items():
            patch.setenv(name, value)
        cluster = Cluster(folder)
        try:
            cluster.start()
            yield cluster
        finally:
            cluster.stop()
