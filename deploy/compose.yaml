# Stepmark with Kafka, PostgreSQL, S3, Prometheus and Grafana, on one machine; see docs/installing.md.
# The passwords go in .env beside this file, and any further settings in stepmark.env.
name: stepmark

x-service: &service
  restart: unless-stopped
  security_opt: ["no-new-privileges:true"]
  logging: {driver: local}
  stop_grace_period: 45s

x-internal-port: &internal-port
  STEPMARK_INTERNAL_HOST: 0.0.0.0
  STEPMARK_INTERNAL_PORT: 8010

x-files: &files
  STEPMARK_S3_BUCKET: stepmark
  STEPMARK_S3_ENDPOINT: http://s3:8333
  AWS_DEFAULT_REGION: us-east-1
  AWS_ACCESS_KEY_ID: stepmark
  AWS_SECRET_ACCESS_KEY: &s3-password ${S3_PASSWORD:?set it in deploy/.env}

x-everything: &everything
  <<: [*internal-port, *files]
  STEPMARK_PUBLIC_URL: ${PUBLIC_URL:?set it in deploy/.env}
  STEPMARK_PROXIES: ${PROXIES:-1}
  STEPMARK_DATABASE_URL: postgresql://stepmark:${DATABASE_PASSWORD:?set it in deploy/.env}@postgresql/stepmark
  STEPMARK_MIGRATE_ON_START: "false"
  STEPMARK_KAFKA_SERVERS: kafka:9092
  STEPMARK_TRANSCRIPTION_ADDRESS: transcription:7401
  STEPMARK_PROOF_CHECK_ADDRESS: proof-check:7402
  STEPMARK_RUBRIC_SCORING_ADDRESS: rubric-scoring:7403
  STEPMARK_FEEDBACK_ADDRESS: feedback:7404

x-role: &role
  <<: *service
  image: stepmark:local
  pull_policy: never
  env_file: [{path: stepmark.env, required: false}]
  environment: *everything
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  mem_limit: 1g
  # A role waits for the broker and the services by itself, but needs the broker to outlast its draining.
  depends_on:
    kafka: {condition: service_started}
    migrate: {condition: service_completed_successfully}
    bucket: {condition: service_completed_successfully}
  healthcheck:
    test: [CMD, python, -c, "import http.client as h, sys; c = h.HTTPConnection('127.0.0.1', 8010); c.request('GET', '/readyz'); sys.exit(c.getresponse().status != 200)"]
    interval: 15s
    timeout: 15s
    start_period: 2m

services:
  migrate:
    <<: *role
    build: {context: .., dockerfile: deploy/Dockerfile}
    command: [migrate]
    restart: "no"
    healthcheck: {disable: true}
    depends_on:
      postgresql: {condition: service_healthy}

  web:
    <<: *role
    command: [serve, web]
    mem_limit: 1536m
    networks: [default, checking]
    ports: ["127.0.0.1:8000:8000"]

  relay:
    <<: *role
    command: [serve, relay]

  recorder:
    <<: *role
    command: [serve, recorder]

  passback:
    <<: *role
    command: [serve, passback]

  scheduler:
    <<: *role
    command: [serve, scheduler]
    networks: [default, checking]
    # The status page.
    ports: ["127.0.0.1:8010:8010"]

  pipeline:
    <<: *role
    command: [serve, pipeline]
    networks: [default, checking]

  transcription:
    <<: *role
    command: [serve, transcription]
    mem_limit: 3g
    environment:
      <<: [*internal-port, *files]
      STEPMARK_TRANSCRIPTION_ADDRESS: 0.0.0.0:7401

  proof-check:
    <<: *role
    command: [serve, proof-check]
    mem_limit: 3584m
    # It runs students' programs, so it has no secrets and no way out.
    networks: [checking]
    env_file: []
    environment:
      <<: *internal-port
      STEPMARK_PROOF_CHECK_ADDRESS: 0.0.0.0:7402
      STEPMARK_PROOF_CHECK_WORKERS: 2

  rubric-scoring:
    <<: *role
    command: [serve, rubric-scoring]
    mem_limit: 2g
    volumes: ["models:/var/cache/stepmark"]
    environment:
      <<: [*internal-port, *files]
      STEPMARK_RUBRIC_SCORING_ADDRESS: 0.0.0.0:7403

  feedback:
    <<: *role
    command: [serve, feedback]
    networks: [checking]
    env_file: []
    environment:
      <<: *internal-port
      STEPMARK_FEEDBACK_ADDRESS: 0.0.0.0:7404

  kafka:
    <<: *service
    image: apache/kafka:4.2.1
    volumes: ["kafka:/var/lib/kafka/data"]
    environment:
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@localhost:9093
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_LISTENERS: PLAINTEXT://:9092,CONTROLLER://localhost:9093
      KAFKA_ADVERTISED_LISTENERS: PLAINTEXT://kafka:9092
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT
      KAFKA_LOG_DIRS: /var/lib/kafka/data
      KAFKA_AUTO_CREATE_TOPICS_ENABLE: "false"
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      # With no replica, only the disk can keep an acknowledged event through a power cut.
      KAFKA_LOG_FLUSH_INTERVAL_MESSAGES: 1

  postgresql:
    <<: *service
    image: postgres:17
    command: [postgres, -c, max_connections=200]
    shm_size: 256m
    volumes: ["postgresql:/var/lib/postgresql/data"]
    environment:
      POSTGRES_USER: stepmark
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD}
    healthcheck:
      # Over TCP, which the server that sets the database up does not answer.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=stepmark]
      interval: 5s
      start_period: 2m

  s3:
    <<: *service
    image: chrislusf/seaweedfs:4.18
    # Its master, volume and filer ask for no password, so they stay on loopback.
    command:
      - server
      - -s3
      - -ip=127.0.0.1
      - -ip.bind=127.0.0.1
      - -s3.ip.bind=0.0.0.0
      - -s3.port.iceberg=0
      - -master.telemetry=false
      - -master.volumePreallocate=false
    volumes: ["s3:/data"]
    environment:
      AWS_ACCESS_KEY_ID: stepmark
      AWS_SECRET_ACCESS_KEY: *s3-password
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8333/healthz"]
      interval: 5s
      start_period: 2m

  bucket:
    image: chrislusf/seaweedfs:4.18
    network_mode: service:s3
    entrypoint:
      - sh
      - -c
      - >-
        printf '%s\n' 's3.bucket.create -name stepmark' 'fs.configure -locationPrefix /buckets/stepmark/ -fsync -apply'
        | weed shell -master 127.0.0.1:9333
    depends_on:
      s3: {condition: service_healthy}

  prometheus:
    <<: *service
    image: prom/prometheus:v3.5.0
    command: [--config.file=/etc/prometheus/prometheus.yaml, --storage.tsdb.path=/prometheus]
    networks: [default, checking]
    ports: ["127.0.0.1:9090:9090"]
    volumes: ["./prometheus:/etc/prometheus:ro", "prometheus:/prometheus"]

  grafana:
    <<: *service
    image: grafana/grafana:12.1.1
    ports: ["127.0.0.1:3000:3000"]
    volumes:
      - ./grafana/provisioning:/etc/grafana/provisioning:ro
      - ./grafana/dashboards:/var/lib/grafana/dashboards/stepmark:ro
      - grafana:/var/lib/grafana
    environment:
      GF_SECURITY_ADMIN_PASSWORD: ${GRAFANA_PASSWORD:?set it in deploy/.env}
      GF_ANALYTICS_REPORTING_ENABLED: "false"

networks:
  checking: {internal: true}

volumes: {kafka: {}, postgresql: {}, s3: {}, models: {}, prometheus: {}, grafana: {}}
