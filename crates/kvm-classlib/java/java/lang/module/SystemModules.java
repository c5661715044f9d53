package java.lang.module;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Finds the modules of the library. */
final class SystemModules implements ModuleFinder {
    static final ModuleFinder INSTANCE = new SystemModules();

    private final Map<String, ModuleReference> byName = new HashMap<>();

    private SystemModules() {
        for (Module module : ModuleLayer.boot().modules()) {
            byName.put(module.getName(), new ModuleReference(module.getDescriptor(), null) {
                @Override
                public ModuleReader open() throws IOException {
                    throw new IOException("kvm has the module " + module.getName() + " built in, and not in files");
                }
            });
        }
    }

    public Optional<ModuleReference> find(String name) {
        return Optional.ofNullable(byName.get(Objects.requireNonNull(name)));
    }

    public Set<ModuleReference> findAll() {
        return Set.copyOf(byName.values());
    }
}
