package java.util;

/** A resource bundle whose class lists its keys and values. */
public abstract class ListResourceBundle extends ResourceBundle {
    private Map<String, Object> values;

    public ListResourceBundle() {}

    protected abstract Object[][] getContents();

    private synchronized Map<String, Object> values() {
        if (values == null) {
            Object[][] contents = getContents();
            Map<String, Object> map = HashMap.newHashMap(contents.length);
            for (Object[] pair : contents) {
                map.put(Objects.requireNonNull((String) pair[0]), Objects.requireNonNull(pair[1]));
            }
            values = map;
        }
        return values;
    }

    @Override
    public final Object handleGetObject(String key) {
        return values().get(Objects.requireNonNull(key));
    }

    @Override
    public Enumeration<String> getKeys() {
        return withInherited(values().keySet());
    }

    @Override
    protected Set<String> handleKeySet() {
        return values().keySet();
    }
}
