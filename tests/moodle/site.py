"""A real Moodle, set up through its own pages and web services."""

import re
import secrets
from urllib.parse import unquote

import requests

TEACHER_ROLE, NON_EDITING_TEACHER_ROLE, STUDENT_ROLE, EVERYONE_ROLE = 3, 4, 5, 7
_SET_UP_FUNCTIONS = [
    "core_course_create_courses",
    "core_course_duplicate_course",
    "core_course_get_contents",
    "core_user_create_users",
    "enrol_manual_enrol_users",
    "gradereport_user_get_grade_items",
]
# Moodle hides many fields behind widgets and folded sections, so they are set directly.
_SET_FIELDS = """(form, fields) => {
  for (const [name, value] of Object.entries(fields)) {
    const field = [...form.querySelectorAll(`[name="${name}"]`)].at(-1);
    if (field.type === "checkbox") field.checked = value;
    else if (field.tagName === "SELECT") field.replaceChildren(new Option(value, value, true, true));
    else field.value = value;
    field.dispatchEvent(new Event("change", { bubbles: true }));
  }
}"""


class Site:
    """Everything it makes is named for this run, so the same site serves again."""

    def __init__(self, page, url, admin, admin_password):
        self.page, self.url = page, url.rstrip("/")
        self.run = secrets.token_hex(3)
        self._logins = {"admin": {"username": admin, "password": admin_password}}
        self.ids = {}
        self.sign_in("admin")
        self.open(f"/admin/roles/define.php?action=edit&roleid={EVERYONE_ROLE}")
        self.submit({"webservice/rest:use": True}, "savechanges")
        self._token = self.token_for(self.page.evaluate("M.cfg.userId"), _SET_UP_FUNCTIONS)
        name = f"Stepmark trial {self.run}"
        made = self._call(
            "core_course_create_courses", "courses", fullname=name, shortname=name, categoryid=1
        )
        self.course = made[0]["id"]

    def open(self, path):
        self.page.goto(self.url + path)
        self.settle()

    def settle(self):
        self.page.wait_for_function("window.M?.util?.pending_js.length === 0")

    def submit(self, fields, button="submitbutton"):
        pressed = self.page.locator(f"[name={button}]").first
        pressed.locator("xpath=ancestor::form").evaluate(_SET_FIELDS, fields)
        with self.page.expect_navigation():
            pressed.click()
        self.settle()

    def sign_in(self, who):
        """Not by typing: the login page's script replaces the password field, at a time of its own."""
        browser, login = self.page.context, f"{self.url}/login/index.php"
        self.page.goto("about:blank")
        browser.clear_cookies()
        token = re.search(r'name="logintoken" value="(\w+)"', browser.request.get(login).text())[1]
        reply = browser.request.post(login, form={**self._logins[who], "logintoken": token}, max_redirects=0)
        assert "testsession" in reply.headers["location"], f"Moodle refused the {who}'s login"

    def enrol(self, who, role):
        login = self._logins[who] = {
            "username": f"{who}-{self.run}",
            "password": f"Aa1!{secrets.token_hex(8)}",
        }
        person = {"firstname": "Trial", "lastname": who.title(), "email": f"{who}-{self.run}@example.com"}
        made = self._call("core_user_create_users", "users", **login, **person)
        self.ids[who] = made[0]["id"]
        self._admit(who, role)

    def move_to_a_copy(self, who, role):
        """Goes on in a copy of the course that has only this person. Returns its activities by name."""
        name = f"Stepmark trial {self.run}, copied"
        copy = {"courseid": self.course, "fullname": name, "shortname": name, "categoryid": 1}
        copy |= {"options[0][name]": "users", "options[0][value]": 0}
        self.course = self._post("core_course_duplicate_course", copy)["id"]
        self._admit(who, role)
        sections = self._post("core_course_get_contents", {"courseid": self.course})
        return {module["name"]: module["id"] for section in sections for module in section["modules"]}

    def token_for(self, user_id, functions):
        """Makes a service of these functions, as docs/moodle.md tells an administrator to."""
        self.open("/admin/webservice/service.php?id=0")
        self.submit({"name": f"Trial {self.run} for {user_id}", "enabled": True, "downloadfiles": True})
        service = self.id_in_address()
        add = f"id={service}&action=add&sesskey={self.page.evaluate('M.cfg.sesskey')}"
        self.open(f"/admin/webservice/service_functions.php?{add}")
        offered = self.page.locator("#id_fids option").all_text_contents()
        wanted = [label for label in offered if label.partition(":")[0] in functions]
        self.page.select_option("#id_fids", label=wanted, force=True)
        self.submit({})
        self.open("/admin/webservice/tokens.php?action=create")
        self.submit({"user": user_id, "service": service})
        return self.page.locator("#copytoclipboardtoken").inner_text().strip()

    def add_assignment(self, name, **settings):
        """Returns the number in the assignment's address."""
        self.open(f"/course/modedit.php?add=assign&course={self.course}&section=0")
        self.submit({"name": name, "assignsubmission_onlinetext_enabled": True, **settings})
        return self.id_in_address()

    def id_in_address(self):
        return int(re.search(r"[?&]id=(\d+)", unquote(self.page.url))[1])

    def gradebook(self, who, item):
        """The grade and feedback that the gradebook holds."""
        asked = {"courseid": self.course, "userid": self.ids[who]}
        rows = self._post("gradereport_user_get_grade_items", asked)["usergrades"][0]["gradeitems"]
        row = next(row for row in rows if row["itemname"] == item)
        return row["graderaw"], row["feedback"]

    def _admit(self, who, role):
        enrolment = {"roleid": role, "userid": self.ids[who], "courseid": self.course}
        self._call("enrol_manual_enrol_users", "enrolments", **enrolment)

    def _call(self, function, listed_as, **fields):
        return self._post(function, {f"{listed_as}[0][{name}]": value for name, value in fields.items()})

    def _post(self, function, fields):
        fixed = {"wstoken": self._token, "wsfunction": function, "moodlewsrestformat": "json"}
        reply = requests.post(f"{self.url}/webservice/rest/server.php", fixed | fields, timeout=60).json()
        assert "exception" not in (reply or {}), reply
        return reply
