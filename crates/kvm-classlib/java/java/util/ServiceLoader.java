package java.util;

import java.kvm.Members;
import java.kvm.reflect.Access;
import java.lang.reflect.Modifier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** Finds and makes the providers of a service that a loader's {@code META-INF/services} files name. */
public final class ServiceLoader<S> implements Iterable<S> {
    private final Class<S> service;
    /** Null for a layer, whose modules provide nothing. */
    private final ClassLoader loader;
    /** Iterators and streams each have a search and a cache of their own. */
    private ServiceSearch<S> instanceSearch;
    private List<S> instances;
    private ServiceSearch<S> providerSearch;
    private List<Provider<S>> providers;

    /** A provider that has been found, and not yet made. */
    public interface Provider<S> extends Supplier<S> {
        Class<? extends S> type();

        @Override
        S get();
    }

    private ServiceLoader(Class<S> service, ClassLoader loader) {
        this.service = Objects.requireNonNull(service);
        this.loader = loader;
        if (!Modifier.isPublic(service.getModifiers()) && !Modifier.isProtected(service.getModifiers())) {
            Class<?> caller = Members.caller();
            if (caller == null || !Access.inSamePackage(caller, service)) {
                Module module = caller == null ? null : caller.getModule();
                throw new ServiceConfigurationError(service.getName() + ": service type not accessible to " + module);
            }
        }
        reload();
    }

    public static <S> ServiceLoader<S> load(Class<S> service, ClassLoader loader) {
        return new ServiceLoader<>(service, loader != null ? loader : ClassLoader.getSystemClassLoader());
    }

    public static <S> ServiceLoader<S> load(Class<S> service) {
        return load(service, Thread.currentThread().getContextClassLoader());
    }

    public static <S> ServiceLoader<S> loadInstalled(Class<S> service) {
        return load(service, ClassLoader.getPlatformClassLoader());
    }

    public static <S> ServiceLoader<S> load(ModuleLayer layer, Class<S> service) {
        Objects.requireNonNull(layer);
        return new ServiceLoader<>(service, null);
    }

    public void reload() {
        instanceSearch = new ServiceSearch<>(service, loader);
        instances = new ArrayList<>();
        providerSearch = new ServiceSearch<>(service, loader);
        providers = new ArrayList<>();
    }

    private static void checkNotReloaded(List<?> then, List<?> now) {
        if (then != now) {
            throw new ConcurrentModificationException();
        }
    }

    @Override
    public Iterator<S> iterator() {
        return new Iterator<S>() {
            private final List<S> made = instances;
            private int index;

            @Override
            public boolean hasNext() {
                checkNotReloaded(made, instances);
                return index < made.size() || instanceSearch.hasNext();
            }

            @Override
            public S next() {
                checkNotReloaded(made, instances);
                if (index == made.size()) {
                    made.add(instanceSearch.next().get());
                }
                return made.get(index++);
            }
        };
    }

    public Stream<Provider<S>> stream() {
        return StreamSupport.stream(new Spliterator<Provider<S>>() {
            private final List<Provider<S>> found = providers;
            private int index;

            @Override
            public boolean tryAdvance(Consumer<? super Provider<S>> action) {
                checkNotReloaded(found, providers);
                if (index == found.size()) {
                    if (!providerSearch.hasNext()) {
                        return false;
                    }
                    found.add(providerSearch.next());
                }
                action.accept(found.get(index++));
                return true;
            }

            @Override
            public Spliterator<Provider<S>> trySplit() {
                return null;
            }

            @Override
            public long estimateSize() {
                return Long.MAX_VALUE;
            }

            @Override
            public int characteristics() {
                return ORDERED;
            }
        }, false);
    }

    public Optional<S> findFirst() {
        Iterator<S> all = iterator();
        return all.hasNext() ? Optional.of(all.next()) : Optional.empty();
    }

    @Override
    public String toString() {
        return "java.util.ServiceLoader[" + service.getName() + "]";
    }
}
