// no-rom: it loads classes by name that cannot be linked
import static support.Expect.failure;

/** Classes that no compiler makes. */
public class OddClasses {
    public static void main(String[] args) {
        for (String name : new String[] {"Egg", "Ouroboros", "Twice", "Future"}) {
            failure(name, () -> Class.forName("asm." + name), name);
        }
        for (String name : new String[] {"Forger", "Underflow"}) {
            try {
                Class.forName("asm." + name);
            } catch (VerifyError | ClassNotFoundException e) {
                System.out.println(e.getClass().getName() + " " + e.getMessage().contains(name));
            }
        }
        System.out.println(asm.Obfuscated.run());
    }
}
