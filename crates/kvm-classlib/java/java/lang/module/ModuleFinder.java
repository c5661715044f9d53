package java.lang.module;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * Finds modules by name. There is no module path, so the library's are the only ones, unless a program supplies more.
 */
public interface ModuleFinder {
    Optional<ModuleReference> find(String name);

    Set<ModuleReference> findAll();

    static ModuleFinder ofSystem() {
        return SystemModules.INSTANCE;
    }

    /** The first that has a module of some name hides the others'. */
    static ModuleFinder compose(ModuleFinder... finders) {
        List<ModuleFinder> all = List.of(finders);
        return new ModuleFinder() {
            public Optional<ModuleReference> find(String name) {
                Objects.requireNonNull(name);
                return all.stream().flatMap(finder -> finder.find(name).stream()).findFirst();
            }

            public Set<ModuleReference> findAll() {
                Map<String, ModuleReference> byName = new HashMap<>();
                for (ModuleFinder finder : all) {
                    finder.findAll().forEach(module -> byName.putIfAbsent(module.descriptor().name(), module));
                }
                return Set.copyOf(byName.values());
            }
        };
    }
}
