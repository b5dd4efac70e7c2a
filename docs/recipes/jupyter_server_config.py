"""Each student's server under jupyterhub_config.py. For Linux, where all of 127.0.0.0/8 is loopback."""

import os
from ipaddress import IPv4Address

from jupyter_client.localinterfaces import local_ips

c = get_config()  # Jupyter defines this

c.MappingKernelManager.default_kernel_name = "zvalbook"

# Each open notebook has a kernel, which outlives its tab. End those that nobody has used for an hour.
c.MappingKernelManager.cull_idle_timeout = 3600

# Jupyter picks a kernel's ports before the kernel opens them. When a class starts at once, another student's
# process can take one in between, and the kernel dies. So each server's kernels get an address of their own.
address = str(IPv4Address("127.64.0.0") + os.getpid())
local_ips().append(address)
c.KernelManager.ip = address
