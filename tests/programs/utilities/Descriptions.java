// release: 21
// no-rom: it resolves members by name
// no-stress: it runs hundreds of trials
import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_String;
import static java.lang.constant.ConstantDescs.CD_int;
import static probe.Probe.show;
import static probe.Trials.joined;
import static probe.Trials.oneOf;
import static probe.Trials.run;

import java.lang.constant.ClassDesc;
import java.lang.constant.Constable;
import java.lang.constant.ConstantDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.DynamicCallSiteDesc;
import java.lang.constant.DynamicConstantDesc;
import java.lang.constant.MethodHandleDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.constant.PackageDesc;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryUsage;
import java.lang.management.ThreadInfo;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** What a program can learn of its constants, its modules and its VM. */
public class Descriptions {
    /** {@code open module m { requires static java.sql; uses java.sql.Driver; }}, less what javac adds. */
    static final String MODULE_INFO = "cafebabe00000035000c" + "07000201000b6d6f64756c652d696e666f"
            + "0100064d6f64756c65"
            + "1300050100016d" + "1300070100096a6176612e62617365" + "1300090100086a6176612e73716c"
            + "07000b01000f6a6176612f73716c2f447269766572" + "8000000100000000000000000001" + "00030000001e"
            + "000400200000" + "0002000680000000000800400000" + "00000000" + "0001000a" + "0000";

    static long total;
    int count;

    static void constants() throws ReflectiveOperationException {
        MethodHandles.Lookup lookup = MethodHandles.lookup();
        for (Constable value : List.<Constable>of(1, 2L, "s", true, 'c', (byte) 3, int.class, String[][].class,
                Thread.State.NEW, MethodType.methodType(void.class, int[].class, List.class),
                lookup.findVirtual(List.class, "size", MethodType.methodType(int.class)),
                lookup.findStatic(List.class, "of", MethodType.methodType(List.class)),
                lookup.findConstructor(Descriptions.class, MethodType.methodType(void.class)),
                lookup.findSetter(Descriptions.class, "count", int.class), MethodHandles.identity(int.class),
                lookup.findStaticVarHandle(Descriptions.class, "total", long.class),
                MethodHandles.arrayElementVarHandle(int[].class))) {
            ConstantDesc description = value.describeConstable().orElse(null);
            show("described", () -> description);
            if (description != null) {
                show("  again", () -> ((Constable) description.resolveConstantDesc(lookup)).describeConstable().get()
                        .equals(description));
            }
        }
        run("classes", 400, () -> {
            ClassDesc type = ClassDesc.ofDescriptor(oneOf("", "[L", "[[I", "L") + joined(3, "La", "/b", ";", "I", "V")
                    + joined(1, ";"));
            return type.packageName() + " " + type.displayName() + " " + type.arrayType(2) + " " + type.nested("In");
        });
        run("methods", 400, () -> MethodTypeDesc.ofDescriptor("(" + joined(3, "[", "La;", "J", "V") + ")"
                + joined(2, "V", "[Z"))
                .insertParameterTypes(0, CD_int).dropParameterTypes(1, 2).changeReturnType(CD_String));
        show("switch", () -> java.lang.runtime.SwitchBootstraps.typeSwitch(lookup, "s",
                MethodType.methodType(int.class, Object.class, int.class), Thread.State.NEW.describeConstable().get(),
                Thread.State.BLOCKED.describeConstable().get()).dynamicInvoker().invoke(Thread.State.BLOCKED, 0));
        show("bad name", () -> ClassDesc.of("a/b"));
        show("package", () -> PackageDesc.of("a.b").internalName());
        show("canonical", () -> DynamicConstantDesc.ofCanonical(ConstantDescs.BSM_ENUM_CONSTANT, "NEW",
                Thread.State.class.describeConstable().get(), new ConstantDesc[0]));
        show("converted", () -> MethodHandleDesc.ofConstructor(CD_String).asType(MethodTypeDesc.of(CD_Object))
                .resolveConstantDesc(lookup).type());
        show("call site", () -> DynamicCallSiteDesc.of(ConstantDescs.ofCallsiteBootstrap(
                ClassDesc.of("java.lang.invoke.StringConcatFactory"), "makeConcat", ConstantDescs.CD_CallSite),
                MethodTypeDesc.of(CD_String, CD_int, CD_int)).resolveCallSiteDesc(lookup).dynamicInvoker()
                        .invoke(4, 2));
    }

    static void modules() {
        show("unnamed", () -> Descriptions.class.getModule().getDescriptor());
        ModuleDescriptor base = String.class.getModule().getDescriptor();
        show("base", () -> List.of(base.name(), base.isOpen(), base.requires(), base.packages().contains("java.util")));
        show("found", () -> ModuleFinder.ofSystem().find("java.logging").get().descriptor().requires().size());
        show("reads", () -> ModuleLayer.boot().configuration().findModule("java.logging").get().reads().iterator()
                .next().name());
        show("built", () -> ModuleDescriptor.newModule("a.b").version("1.2-ea").exports("p", Set.of("c"))
                .provides("s.S", List.of("p.Impl")).build());
        show("twice", () -> ModuleDescriptor.newModule("a").requires("b").requires("b"));
        show("keyword", () -> ModuleDescriptor.newModule("a.int"));
        show("versions", () -> Stream.of("1.10", "1.2", "1.2-ea", "1.2.0.1", "1.2-beta+3", "1a", "0")
                .map(ModuleDescriptor.Version::parse).sorted().toList());
        byte[] file = HexFormat.of().parseHex(MODULE_INFO);
        show("read", () -> {
            ModuleDescriptor read = ModuleDescriptor.read(ByteBuffer.wrap(file));
            return List.of(read.name(), read.modifiers(), read.requires().stream().sorted().toList(), read.uses());
        });
        show("cut short", () -> ModuleDescriptor.read(ByteBuffer.wrap(file, 0, file.length - 3)));
    }

    static void beans() {
        MemoryUsage heap = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage();
        show("heap", () -> heap.getUsed() <= heap.getCommitted() && heap.getCommitted() > 0);
        show("usage", () -> new MemoryUsage(-1, 2048, 4096, -1));
        long before = collections();
        System.gc();
        show("collected", () -> collections() > before);
        ThreadInfo self = ManagementFactory.getThreadMXBean().getThreadInfo(Thread.currentThread().threadId());
        show("thread", () -> self.getThreadName() + " " + self.getThreadState() + " " + self.getStackTrace().length);
        show("options", () -> ManagementFactory.getRuntimeMXBean().getInputArguments().contains("-Duser.timezone=UTC"));
        show("console", System::console);
    }

    static long collections() {
        return ManagementFactory.getGarbageCollectorMXBeans().stream().mapToLong(bean -> bean.getCollectionCount())
                .sum();
    }

    public static void main(String[] args) throws ReflectiveOperationException {
        constants();
        modules();
        beans();
    }
}
