// no-rom: it defines classes
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;

/** Calls of a proxy that answers by itself, and of one that forwards. */
public class Proxies {
    public interface Account {
        int deposit(int amount, String note);

        String owner();
    }

    static class Plain implements Account {
        private int balance;

        @Override
        public int deposit(int amount, String note) {
            return balance += amount + note.length();
        }

        @Override
        public String owner() {
            return "nobody";
        }
    }

    static Account proxy(InvocationHandler handler) {
        return (Account) Proxy.newProxyInstance(Proxies.class.getClassLoader(), new Class<?>[] {Account.class}, handler);
    }

    public static void main(String[] args) {
        Account plain = new Plain();
        Account answering = proxy((self, method, arguments) -> arguments == null ? method.getName() : arguments[0]);
        Account forwarding = proxy((self, method, arguments) -> method.invoke(plain, arguments));
        int rounds = args.length > 0 ? Integer.parseInt(args[0]) : 5000;
        long total = 0;
        for (int i = 0; i < rounds; i++) {
            total += forwarding.deposit(answering.deposit(i & 255, ""), answering.owner()) + forwarding.owner().length();
        }
        System.out.println(total);
    }
}
