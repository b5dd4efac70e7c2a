# A student's server for JupyterHub on Kubernetes. See ../classroom.md, which says what has been tested.
# The context of the build is the local conda channel.
FROM condaforge/miniforge3

COPY noarch /tmp/channel/noarch
RUN mamba create --yes --prefix /opt/hub --override-channels --channel /tmp/channel --channel conda-forge \
        zvalbook jupyterlab jupyterhub-singleuser=5 \
    && mamba clean --all --yes

# The cap leaves room for a runaway cell to end at memory_limit. All students share the one archive.
ENV PATH=/opt/hub/bin:$PATH JDK_JAVA_OPTIONS=-Xmx768m ZVALBOOK_CACHE=/var/cache/zvalbook
RUN zvalbook archive

# The chart runs a server as user 1000, and mounts the student's volume here. The base image may have that user.
RUN useradd --non-unique --uid 1000 --create-home jovyan
ENV HOME=/home/jovyan
WORKDIR /home/jovyan
USER 1000
CMD ["jupyterhub-singleuser"]
