/** Default, static and private interface methods, and one call site that sees many classes. */
public class InterfaceMethods {
    interface Named {
        default String name() {
            return "Named" + secret() + hidden();
        }

        private String secret() {
            return "." + getClass().getName().length();
        }

        private static String hidden() {
            return "!";
        }

        static String of(Named it) {
            return it.name();
        }

        @Override
        boolean equals(Object other);
    }

    interface Left extends Named {
        @Override
        default String name() {
            return "Left>" + Named.super.name();
        }
    }

    interface Right extends Named {}

    interface Abstracted extends Left {
        @Override
        String name();
    }

    interface Unrelated {
        default String name() {
            return "Unrelated";
        }
    }

    static class Base {
        public String name() {
            return "Base";
        }
    }

    abstract static class Partial implements Abstracted {
        String viaClass() {
            return name();
        }
    }

    static class Diamond implements Right, Left {}
    static class Inherits extends Base implements Left {}
    static class Plain implements Right {}
    static class Refined extends Plain implements Left {}

    static class Both implements Left, Unrelated {
        @Override
        public String name() {
            return Left.super.name() + "+" + Unrelated.super.name();
        }
    }

    static class Whole extends Partial {
        @Override
        public String name() {
            return "Whole";
        }
    }

    static class ViaSuper extends Diamond {
        @Override
        public String name() {
            return "ViaSuper>" + super.name();
        }
    }

    public static void main(String[] args) {
        Named[] all = {
            new Diamond(), new Inherits(), new Plain(), new Refined(), new Both(), new Whole(), new ViaSuper(),
        };
        for (int round = 0; round < 2; round++) {
            for (Named it : all) {
                System.out.println(Named.of(it) + " " + it.equals(all[0]) + " " + (it.hashCode() == it.hashCode()));
            }
        }
        Plain plain = new Refined();
        System.out.println(plain.name() + " " + new Whole().viaClass() + " " + ((Unrelated) all[4]).name());
    }
}
