/** Files for other tools: Chrome's heap snapshots and pprof's profiles. */
package zvalbook.view.export;
