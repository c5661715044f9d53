package java.kvm.files;

import java.io.IOException;
import java.kvm.io.FileCall;
import java.nio.file.attribute.GroupPrincipal;
import java.nio.file.attribute.UserPrincipal;
import java.nio.file.attribute.UserPrincipalLookupService;
import java.nio.file.attribute.UserPrincipalNotFoundException;

/** A user of the host. */
class Account implements UserPrincipal {
    final int number;

    Account(int number) {
        this.number = number;
    }

    /** A group of the host's users. */
    static final class Group extends Account implements GroupPrincipal {
        Group(int number) {
            super(number);
        }
    }

    /** A name that no account has may be a number. */
    static final class Lookup extends UserPrincipalLookupService {
        private static int find(boolean isGroup, String name) throws IOException {
            long number = FileCall.accountNumber(isGroup, name);
            try {
                return number >= 0 ? (int) number : Integer.parseInt(name);
            } catch (NumberFormatException unknown) {
                throw new UserPrincipalNotFoundException(name);
            }
        }

        @Override
        public UserPrincipal lookupPrincipalByName(String name) throws IOException {
            return new Account(find(false, name));
        }

        @Override
        public GroupPrincipal lookupPrincipalByGroupName(String name) throws IOException {
            return new Group(find(true, name));
        }
    }

    @Override
    public String getName() {
        String name = FileCall.accountName(this instanceof Group, number);
        return name != null ? name : Integer.toString(number);
    }

    @Override
    public boolean equals(Object other) {
        return other != null && other.getClass() == getClass() && ((Account) other).number == number;
    }

    @Override
    public int hashCode() {
        return number;
    }

    @Override
    public String toString() {
        return getName();
    }
}
