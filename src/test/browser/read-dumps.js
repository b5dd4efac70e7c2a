// Loads two heap snapshots with the worker of Chromium's own DevTools, whose source must be the open page. Gives what it finds in
// the second: the total, the classes, each node's retained size by id, and the comparison with the first.
async ([firstText, secondText]) => {
  const startWorker = async () => {
    const worker = new Worker(location.href, { type: 'module' });
    const waiting = new Map();
    await new Promise((resolve, reject) => {
      worker.onerror = event => reject(new Error(`the worker failed: ${event.message}`));
      worker.onmessage = ({ data }) => data === 'workerReady' ? resolve() : waiting.get(data.callId)?.(data);
    });
    return (message, ports = []) => new Promise((resolve, reject) => {
      const callId = waiting.size + 1;
      waiting.set(callId, reply => reply.error ? reject(new Error(reply.errorCallStack)) : resolve(reply.result));
      worker.postMessage({ callId, ...message }, ports);
    });
  };
  const load = async text => {
    const [ask, askHelper] = await Promise.all([startWorker(), startWorker()]);
    const call = (objectId, methodName, ...methodArguments) =>
      ask({ disposition: 'method', objectId, methodName, methodArguments });
    await ask({ disposition: 'createLoader', objectId: 1 });
    await call(1, 'write', text);
    await call(1, 'close');
    const channel = new MessageChannel();
    await askHelper({ disposition: 'setupForSecondaryInit', objectId: 1 }, [channel.port2]);
    const build = { disposition: 'factory', objectId: 1, methodName: 'buildSnapshot', methodArguments: [], newObjectId: 2 };
    await ask(build, [channel.port1]);
    return { ask, call: (...request) => call(2, ...request), callOn: call };
  };

  const first = await load(firstText);
  const second = await load(secondText);
  const classes = await second.call('aggregatesWithFilter', {});
  const retained = {};
  for (const [key, { count }] of Object.entries(classes)) {
    const methodArguments = [key, {}];
    await second.ask({ disposition: 'factory', objectId: 2, methodName: 'createNodesProviderForClass', methodArguments, newObjectId: 3 });
    for (const node of (await second.callOn(3, 'serializeItemsRange', 0, count)).items) {
      retained[node.id] = node.retainedSize;
    }
  }
  const base = await first.call('aggregatesForDiff', await second.call('interfaceDefinitions'));
  const differences = Object.values(await second.call('calculateSnapshotDiff', 'first', base));
  return JSON.stringify({
    total: (await second.call('updateStaticData')).totalSize,
    classes: Object.fromEntries(Object.values(classes).map(({ name, count, self }) => [name, [count, self]])),
    retained,
    changes: Object.fromEntries(differences.map(({ name, addedCount, removedCount }) => [name, [addedCount, removedCount]])),
  });
}
