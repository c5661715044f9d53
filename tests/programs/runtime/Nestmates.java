/** Nested classes use each other's private members directly, and private methods are never overridden. */
public class Nestmates {
    private static long counter = 5;
    private int secret = 1;

    private Nestmates() {}

    private String who() {
        return "outer";
    }

    private static final class Sub extends Nestmates {
        private int secret = 2;

        private String who() {
            return "sub of " + super.who();
        }
    }

    private class Inner {
        private Inner() {
            secret += (int) counter++;
        }

        private class Innermost {
            private int read() {
                return secret + new Sub().secret;
            }
        }
    }

    private interface Contract {
        private String own() {
            return "contract";
        }
    }

    public static void main(String[] args) {
        Sub sub = new Sub();
        Nestmates outer = sub;
        System.out.println(outer.who() + ", " + sub.who() + ", " + outer.secret + " " + sub.secret);
        System.out.println(outer.new Inner().new Innermost().read() + " " + counter);
        Contract contract = new Contract() {
            public String own() {
                return "implementation";
            }
        };
        System.out.println(contract.own());
    }
}
