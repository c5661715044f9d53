package java.lang;

import java.io.IOException;
import java.io.InputStream;
import java.kvm.Members;
import java.lang.annotation.Annotation;
import java.lang.module.ModuleDescriptor;
import java.lang.reflect.AnnotatedElement;
import java.net.URL;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;

/**
 * A module, as code on the class path sees one. A program's classes are in the unnamed module of their loader. Only the
 * library and proxy classes are in named ones, which open nothing.
 */
public final class Module implements AnnotatedElement {
    private final String name;
    private final ClassLoader loader;
    /** Null if it is unnamed. */
    private final Set<String> exports;
    private ModuleDescriptor descriptor;

    Module(String name, ClassLoader loader, Set<String> exports) {
        this.name = name;
        this.loader = loader;
        this.exports = exports;
    }

    public boolean isNamed() {
        return name != null;
    }

    public String getName() {
        return name;
    }

    public ClassLoader getClassLoader() {
        return loader;
    }

    public synchronized ModuleDescriptor getDescriptor() {
        if (descriptor == null && isNamed()) {
            ModuleDescriptor.Builder builder = ModuleDescriptor.newModule(
                    name, isOfLibrary() ? Set.of() : Set.of(ModuleDescriptor.Modifier.SYNTHETIC));
            exports.forEach(builder::exports);
            descriptor = builder.build();
        }
        return descriptor;
    }

    private boolean isOfLibrary() {
        return isNamed() && LibraryModules.ALL.contains(this);
    }

    public ModuleLayer getLayer() {
        return isOfLibrary() ? ModuleLayer.boot() : null;
    }

    public boolean isNativeAccessEnabled() {
        return isOfLibrary();
    }

    public boolean canRead(Module other) {
        Objects.requireNonNull(other);
        return !isOfLibrary() || other == this || other == LibraryModules.BASE;
    }

    public boolean isExported(String packageName) {
        Objects.requireNonNull(packageName);
        return !isNamed() || exports.contains(packageName);
    }

    public boolean isExported(String packageName, Module other) {
        Objects.requireNonNull(other);
        return isExported(packageName);
    }

    public boolean isOpen(String packageName) {
        Objects.requireNonNull(packageName);
        return !isNamed();
    }

    public boolean isOpen(String packageName, Module other) {
        Objects.requireNonNull(other);
        return isOpen(packageName) || other == this && exports.contains(packageName);
    }

    public boolean canUse(Class<?> service) {
        Objects.requireNonNull(service);
        return !isNamed();
    }

    public Module addReads(Module other) {
        Objects.requireNonNull(other);
        return unchanged();
    }

    public Module addExports(String packageName, Module other) {
        checkChange(packageName, other);
        return unchanged();
    }

    public Module addOpens(String packageName, Module other) {
        checkChange(packageName, other);
        if (isNamed()) {
            throw new IllegalCallerException(packageName + " is not open to " + callersModule());
        }
        return this;
    }

    public Module addUses(Class<?> service) {
        Objects.requireNonNull(service);
        return unchanged();
    }

    private static void checkChange(String packageName, Module other) {
        if (packageName == null) {
            throw new IllegalArgumentException("package is null");
        }
        Objects.requireNonNull(other);
    }

    /** An unnamed module has everything already, and a named one has no code of the program's that could change it. */
    private Module unchanged() {
        if (isNamed()) {
            throw new IllegalCallerException(callersModule() + " != " + this);
        }
        return this;
    }

    private static Module callersModule() {
        Class<?> caller = Members.caller();
        return caller == null ? null : ClassLoaders.moduleOf(caller);
    }

    public Set<String> getPackages() {
        if (isNamed()) {
            return exports;
        }
        Set<String> names = new HashSet<>();
        for (Package defined : loader.getDefinedPackages()) {
            if (!loader.state.isProxyPackage(defined.getName())) {
                names.add(defined.getName());
            }
        }
        return names;
    }

    public InputStream getResourceAsStream(String resource) throws IOException {
        String path = resource.startsWith("/") ? resource.substring(1) : resource;
        URL url = loader == null ? null : loader.findResource(name, path);
        return url == null ? null : url.openStream();
    }

    @Override
    public <T extends Annotation> T getAnnotation(Class<T> type) {
        Objects.requireNonNull(type);
        return null;
    }

    @Override
    public Annotation[] getAnnotations() {
        return new Annotation[0];
    }

    @Override
    public Annotation[] getDeclaredAnnotations() {
        return new Annotation[0];
    }

    @Override
    public String toString() {
        return isNamed() ? "module " + name : "unnamed module @" + Integer.toHexString(System.identityHashCode(this));
    }
}
