import { LanguageSupport } from "@codemirror/language";
import type { JupyterFrontEndPlugin } from "@jupyterlab/application";
import { IEditorLanguageRegistry } from "@jupyterlab/codemirror";
import { cellLanguage } from "./language";

const plugin: JupyterFrontEndPlugin<void> = {
    id: "zvalbook:language",
    description: "Adds the language of zvalbook's cells: PHP without an opening tag, and magics.",
    autoStart: true,
    requires: [IEditorLanguageRegistry],
    activate: (_app, languages: IEditorLanguageRegistry) => {
        // The kernel asks for this name, as its codemirror_mode.
        languages.addLanguage({
            name: "zvalbook",
            displayName: "PHP (zvalbook)",
            mime: "text/x-zvalbook",
            support: new LanguageSupport(cellLanguage),
        });
    },
};

export default plugin;
