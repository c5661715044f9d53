package java.beans;

/** Finds the properties, events and methods of a bean. */
public class Introspector {
    public static final int USE_ALL_BEANINFO = 1;
    public static final int IGNORE_IMMEDIATE_BEANINFO = 2;
    public static final int IGNORE_ALL_BEANINFO = 3;

    private static String[] searchPath = {"sun.beans.infos"};
    private static Cache cache = new Cache();

    /** Each entry goes with its class, so it keeps no loader alive. */
    private static final class Cache extends ClassValue<BeanInfo[]> {
        @Override
        protected BeanInfo[] computeValue(Class<?> type) {
            return new BeanInfo[1];
        }
    }

    private Introspector() {}

    public static BeanInfo getBeanInfo(Class<?> bean) throws IntrospectionException {
        BeanInfo[] known = cache.get(bean);
        return known[0] != null ? known[0] : (known[0] = analyse(bean, null, USE_ALL_BEANINFO));
    }

    public static BeanInfo getBeanInfo(Class<?> bean, int flags) throws IntrospectionException {
        return getBeanInfo(bean, null, flags);
    }

    public static BeanInfo getBeanInfo(Class<?> bean, Class<?> stop) throws IntrospectionException {
        return getBeanInfo(bean, stop, USE_ALL_BEANINFO);
    }

    public static BeanInfo getBeanInfo(Class<?> bean, Class<?> stop, int flags) throws IntrospectionException {
        if (stop != null && (stop == bean || stop.isInterface() || bean.isInterface()
                || !stop.isAssignableFrom(bean))) {
            throw new IntrospectionException(stop.getName() + " not superclass of " + bean.getName());
        }
        return stop == null && flags == USE_ALL_BEANINFO ? getBeanInfo(bean) : analyse(bean, stop, flags);
    }

    private static BeanInfo analyse(Class<?> bean, Class<?> stop, int flags) throws IntrospectionException {
        Class<?> parent = bean.getSuperclass();
        BeanInfo inherited = parent == stop ? null
                : getBeanInfo(parent, stop, flags == IGNORE_IMMEDIATE_BEANINFO ? USE_ALL_BEANINFO : flags);
        return new Findings(bean, inherited, flags == USE_ALL_BEANINFO ? explicitInfo(bean) : null);
    }

    private static BeanInfo explicitInfo(Class<?> bean) {
        return Companions.find(bean, "BeanInfo", BeanInfo.class, searchPath, info -> info.getBeanDescriptor() == null
                || info.getBeanDescriptor().getBeanClass() == bean);
    }

    public static String decapitalize(String name) {
        boolean staysAsIs = name == null || name.isEmpty()
                || name.length() > 1 && Character.isUpperCase(name.charAt(1)) && Character.isUpperCase(name.charAt(0));
        return staysAsIs ? name : Character.toLowerCase(name.charAt(0)) + name.substring(1);
    }

    public static String[] getBeanInfoSearchPath() {
        return searchPath.clone();
    }

    public static void setBeanInfoSearchPath(String[] path) {
        searchPath = path == null ? new String[0] : path.clone();
    }

    public static void flushCaches() {
        cache = new Cache();
    }

    public static void flushFromCaches(Class<?> bean) {
        cache.remove(bean);
    }
}
