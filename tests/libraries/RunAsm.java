// library: libasm-java asm.jar
import org.objectweb.asm.*;

/** ASM: generate a class with computed frames, read it back, rewrite it. The class is never loaded. */
public class RunAsm implements Opcodes {
    static int methods, frames, jumps;

    public static void main(String[] args) {
        ClassWriter w = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
        w.visit(V1_8, ACC_PUBLIC, "demo/Made", null, "java/lang/Object", null);
        for (int i = 0; i < 150; i++) {
            w.visitField(ACC_STATIC | ACC_FINAL, "f" + i, "D", null, Double.valueOf(i / 8.0)).visitEnd();
            MethodVisitor m = w.visitMethod(ACC_STATIC, "m" + i, "(I)J", null, null);
            Label top = new Label(), done = new Label();
            m.visitCode();
            m.visitLdcInsn(Long.valueOf(next(100000)));
            m.visitVarInsn(LSTORE, 1);
            m.visitLabel(top);
            m.visitVarInsn(ILOAD, 0);
            m.visitJumpInsn(IFLE, done);
            for (int k = next(6); k >= 0; k--) {
                m.visitVarInsn(LLOAD, 1);
                m.visitLdcInsn("text\u00e9" + next(40));
                m.visitMethodInsn(INVOKEVIRTUAL, "java/lang/String", "length", "()I", false);
                m.visitInsn(I2L);
                m.visitInsn(k % 2 == 0 ? LADD : LXOR);
                m.visitVarInsn(LSTORE, 1);
            }
            m.visitIincInsn(0, -1);
            m.visitJumpInsn(GOTO, top);
            m.visitLabel(done);
            m.visitVarInsn(LLOAD, 1);
            m.visitInsn(LRETURN);
            m.visitMaxs(0, 0);
            m.visitEnd();
        }
        w.visitEnd();
        byte[] made = w.toByteArray();
        System.out.println("generated " + sum(made));

        ClassWriter copy = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        new ClassReader(made).accept(new ClassVisitor(ASM9, copy) {
            public MethodVisitor visitMethod(int access, String name, String desc, String sig, String[] thrown) {
                methods++;
                return new MethodVisitor(ASM9, super.visitMethod(access, "new_" + name, desc, sig, thrown)) {
                    public void visitFrame(int type, int nl, Object[] locals, int ns, Object[] stack) {
                        frames++;
                        super.visitFrame(type, nl, locals, ns, stack);
                    }

                    public void visitJumpInsn(int op, Label target) {
                        jumps++;
                        super.visitJumpInsn(op, target);
                    }
                };
            }
        }, ClassReader.EXPAND_FRAMES);
        System.out.println("methods " + methods + " frames " + frames + " jumps " + jumps);
        System.out.println("rewritten " + sum(copy.toByteArray()));
        for (Type t : Type.getArgumentTypes("(J[[ILa/B;)V")) System.out.println(t.getClassName() + " " + t.getSize());
    }

    static int seed = 12345;

    static int next(int bound) {
        seed = seed * 1103515245 + 12345;
        return (seed >>> 8) % bound;
    }

    static String sum(byte[] b) {
        int h = 0x811c9dc5;
        for (int i = 0; i < b.length; i++) h = (h ^ (b[i] & 255)) * 16777619;
        return b.length + ":" + Integer.toHexString(h);
    }
}
