package java.lang.module;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.lang.module.ModuleDescriptor.Builder;
import java.lang.module.ModuleDescriptor.Exports;
import java.lang.module.ModuleDescriptor.Opens;
import java.lang.module.ModuleDescriptor.Requires;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;

/** Reads a {@code module-info.class}. */
final class DescriptorFile {
    private static final int MAGIC = 0xCAFEBABE;
    private static final int ACC_MODULE = 0x8000;
    private static final int UTF8 = 1;
    /** The bytes that follow the tag of a constant, by tag. */
    private static final int[] SIZES = {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

    private final ByteBuffer bytes;
    /** A string, or for a class, module or package the index of its name. */
    private Object[] pool;

    DescriptorFile(ByteBuffer bytes) {
        this.bytes = bytes.slice();
    }

    ModuleDescriptor read(Supplier<Set<String>> packageFinder) {
        Builder builder;
        Map<String, Integer> attributes = new HashMap<>();
        try {
            require(bytes.getInt() == MAGIC, "Bad magic number");
            bytes.getInt();
            readPool();
            require(number() == ACC_MODULE, "access_flags should be ACC_MODULE");
            require(name().equals("module-info"), "this_class should be module-info");
            require(bytes.getLong() == 0, "a module has no supertypes or members");
            repeat(() -> {
                attributes.put(text(), bytes.position() + 4);
                int length = bytes.getInt();
                bytes.position(bytes.position() + Objects.checkIndex(length, bytes.remaining() + 1));
            });
            require(seek(attributes, "Module"), "Module attribute not found");
            builder = readModule();
            if (seek(attributes, "ModuleMainClass")) {
                builder.mainClass(name());
            }
            if (seek(attributes, "ModulePackages")) {
                return builder.packages(new HashSet<>(names())).build();
            }
        } catch (InvalidModuleDescriptorException described) {
            throw described;
        } catch (IllegalArgumentException | IllegalStateException invalid) {
            throw new InvalidModuleDescriptorException(invalid.getMessage());
        } catch (IOException | RuntimeException malformed) {
            throw new InvalidModuleDescriptorException("Truncated module-info.class");
        }
        return builder.packages(packageFinder.get()).build();
    }

    private static void require(boolean condition, String problem) {
        if (!condition) {
            throw new InvalidModuleDescriptorException(problem);
        }
    }

    private boolean seek(Map<String, Integer> attributes, String name) {
        bytes.position(attributes.getOrDefault(name, 0));
        return attributes.containsKey(name);
    }

    private void readPool() throws IOException {
        pool = new Object[number()];
        for (int i = 1; i < pool.length; i++) {
            int tag = bytes.get();
            require(tag == UTF8 || tag > 0 && tag < SIZES.length && SIZES[tag] > 0, "Bad constant pool entry: " + i);
            int first = bytes.getChar(bytes.position());
            byte[] constant = new byte[tag == UTF8 ? 2 + first : SIZES[tag]];
            bytes.get(constant);
            pool[i] = tag == UTF8 ? new DataInputStream(new ByteArrayInputStream(constant)).readUTF() : (Object) first;
            i += SIZES[tag] == 8 ? 1 : 0;
        }
    }

    private Builder readModule() {
        Builder builder = new Builder(name(), modifiers(ModuleDescriptor.Modifier.class));
        builder.version = text();
        repeat(() -> {
            String module = name();
            builder.requires(new Requires(modifiers(Requires.Modifier.class), module, text()));
        });
        repeat(() -> {
            String source = name();
            builder.exports(new Exports(modifiers(Exports.Modifier.class), source, new HashSet<>(names())));
        });
        repeat(() -> {
            String source = name();
            builder.opens(new Opens(modifiers(Opens.Modifier.class), source, new HashSet<>(names())));
        });
        names().forEach(builder::uses);
        repeat(() -> builder.provides(name(), names()));
        return builder;
    }

    private <E extends Enum<E>> Set<E> modifiers(Class<E> type) {
        int flags = number();
        Set<E> found = EnumSet.allOf(type);
        found.removeIf(modifier -> Names.flagsOf(Set.of(modifier)).stream()
                .noneMatch(flag -> (flag.mask() & flags) != 0));
        return found;
    }

    private int number() {
        return bytes.getChar();
    }

    /** Null for the index zero. */
    private String text() {
        return (String) pool[number()];
    }

    private String name() {
        return ((String) pool[(Integer) pool[number()]]).replace('/', '.');
    }

    private List<String> names() {
        List<String> names = new ArrayList<>();
        repeat(() -> names.add(name()));
        return names;
    }

    private void repeat(Runnable reader) {
        for (int count = number(); count > 0; count--) {
            reader.run();
        }
    }
}
