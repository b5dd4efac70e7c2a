# Values for JupyterHub's Helm chart, version 4. See ../classroom.md, which says what has been tested.
# Replace each value in capitals, and hub.example.org.

hub:
  config:
    # Without an authenticator, the chart lets anyone in under any name.
    JupyterHub:
      authenticator_class: github
    GitHubOAuthenticator:
      client_id: CLIENT_ID
      oauth_callback_url: https://hub.example.org/hub/oauth_callback
      allowed_organizations: [ORGANIZATION]
      scope: [read:org]

proxy:
  https:
    enabled: true
    hosts: [hub.example.org]
    letsencrypt:
      contactEmail: admin@example.org

singleuser:
  image:
    name: REGISTRY/zvalbook-student
    tag: "1"
  startTimeout: 600
  # The guarantee is for two open notebooks. The limit also holds a kernel whose Java heap has reached its cap.
  memory:
    guarantee: 350M
    limit: 1.5G
  cpu:
    guarantee: 0.1
    limit: 2
  storage:
    capacity: 1Gi
  # This adds only the notebooks that are missing. A full volume must not keep the student from signing in.
  lifecycleHooks:
    postStart:
      exec:
        command: [sh, -c, "zvalbook course /home/jovyan/notebooks || true"]
  extraFiles:
    server-config:
      mountPath: /etc/jupyter/jupyter_server_config.json
      data:
        MappingKernelManager:
          default_kernel_name: zvalbook
          cull_idle_timeout: 3600
