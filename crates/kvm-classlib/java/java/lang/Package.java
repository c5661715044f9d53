package java.lang;

import java.kvm.Members;
import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.net.URL;
import java.util.Objects;

/** A package of one class loader, with what its JAR's manifest says of it and the annotations of its package-info. */
public final class Package implements AnnotatedElement {
    private final String name;
    private final ClassLoader loader;
    /** The title, version and vendor of the specification, then those of the implementation. */
    private final String[] attributes;
    private final URL sealBase;
    private Class<?> info;

    /** Stands for a package-info that is missing. */
    private interface Unannotated {}

    Package(String name, ClassLoader loader, String[] attributes, URL sealBase) {
        this.name = name;
        this.loader = loader;
        this.attributes = attributes;
        this.sealBase = sealBase;
    }

    @Deprecated
    public static Package getPackage(String name) {
        ClassLoader loader = callersLoader();
        return loader != null ? loader.getPackage(name) : LoaderState.LIBRARY.definedPackage(Objects.requireNonNull(name));
    }

    public static Package[] getPackages() {
        ClassLoader loader = callersLoader();
        return loader != null ? loader.getPackages() : LoaderState.LIBRARY.definedPackages();
    }

    private static ClassLoader callersLoader() {
        Class<?> caller = Members.caller();
        return caller == null ? null : ClassLoaders.loaderOf(caller);
    }

    public String getName() {
        return name;
    }

    private String attribute(int index) {
        return attributes == null ? null : attributes[index];
    }

    public String getSpecificationTitle() {
        return attribute(0);
    }

    public String getSpecificationVersion() {
        return attribute(1);
    }

    public String getSpecificationVendor() {
        return attribute(2);
    }

    public String getImplementationTitle() {
        return attribute(3);
    }

    public String getImplementationVersion() {
        return attribute(4);
    }

    public String getImplementationVendor() {
        return attribute(5);
    }

    /** Each package of a named module is sealed. */
    public boolean isSealed() {
        return sealBase != null || loader == null || loader.state.isProxyPackage(name);
    }

    public boolean isSealed(URL url) {
        return url.equals(sealBase);
    }

    public boolean isCompatibleWith(String desired) throws NumberFormatException {
        String version = getSpecificationVersion();
        if (version == null || version.isEmpty()) {
            throw new NumberFormatException("Empty version string");
        }
        int[] own = parseVersion(version);
        int[] wanted = parseVersion(desired);
        for (int i = 0; i < Math.max(own.length, wanted.length); i++) {
            int order = Integer.compare(i < own.length ? own[i] : 0, i < wanted.length ? wanted[i] : 0);
            if (order != 0) {
                return order > 0;
            }
        }
        return true;
    }

    private static int[] parseVersion(String version) {
        String[] parts = version.split("\\.", -1);
        int[] numbers = new int[parts.length];
        for (int i = 0; i < parts.length; i++) {
            numbers[i] = Integer.parseInt(parts[i]);
            if (numbers[i] < 0) {
                throw new NumberFormatException("For input string: \"" + numbers[i] + "\"");
            }
        }
        return numbers;
    }

    private AnnotatedElement info() {
        if (info == null) {
            Class<?> found = loader == null ? null : ClassLoaders.forName(loader.getUnnamedModule(), name + ".package-info");
            info = found != null ? found : Unannotated.class;
        }
        return (AnnotatedElement) (Object) info;
    }

    @Override
    public <A extends Annotation> A getAnnotation(Class<A> type) {
        return info().getAnnotation(type);
    }

    @Override
    public boolean isAnnotationPresent(Class<? extends Annotation> type) {
        return getAnnotation(type) != null;
    }

    @Override
    public <A extends Annotation> A[] getAnnotationsByType(Class<A> type) {
        return info().getAnnotationsByType(type);
    }

    @Override
    public Annotation[] getAnnotations() {
        return info().getAnnotations();
    }

    @Override
    public <A extends Annotation> A getDeclaredAnnotation(Class<A> type) {
        return info().getDeclaredAnnotation(type);
    }

    @Override
    public <A extends Annotation> A[] getDeclaredAnnotationsByType(Class<A> type) {
        return info().getDeclaredAnnotationsByType(type);
    }

    @Override
    public Annotation[] getDeclaredAnnotations() {
        return info().getDeclaredAnnotations();
    }

    @Override
    @SuppressWarnings("overrides")
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        String title = getSpecificationTitle();
        String version = getSpecificationVersion();
        return "package " + name + (title == null || title.isEmpty() ? "" : ", " + title)
                + (version == null || version.isEmpty() ? "" : ", version " + version);
    }
}
