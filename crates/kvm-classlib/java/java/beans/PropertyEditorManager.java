package java.beans;

import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;

/** Finds the editor of a type. */
public class PropertyEditorManager {
    private static final Map<Class<?>, Class<?>> REGISTERED = Collections.synchronizedMap(new WeakHashMap<>());
    private static String[] searchPath = {"sun.beans.editors"};

    public PropertyEditorManager() {}

    public static void registerEditor(Class<?> type, Class<?> editor) {
        REGISTERED.put(type, editor);
    }

    public static PropertyEditor findEditor(Class<?> type) {
        PropertyEditor editor = Companions.make(REGISTERED.get(type), PropertyEditor.class);
        editor = editor != null ? editor
                : Companions.find(type, "Editor", PropertyEditor.class, searchPath, each -> true);
        return editor != null ? editor : PlainEditor.of(type);
    }

    public static String[] getEditorSearchPath() {
        return searchPath.clone();
    }

    public static void setEditorSearchPath(String[] path) {
        searchPath = path == null ? new String[0] : path.clone();
    }
}
