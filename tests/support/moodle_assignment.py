"""Gives the practice Moodle an assignment of its own, with the web services that Moodle 5 has for it."""

import time

from flask import Blueprint, abort, jsonify, request

from lti_gateway.native.moodle.service import FUNCTIONS

TOKEN, CONNECTOR, TEACHER = "a-service-token", 9, 3
COURSE, MODULE, INSTANCE = 2, 31, 4


class MoodleAssignment:
    def __init__(self, campus):
        self.campus, self.address = campus, f"{campus.lms.url}/mod/assign/view.php?id={MODULE}"
        self.settings = {"id": INSTANCE, "cmid": MODULE, "name": "Homework", "grade": 20}
        self.token, self.functions = TOKEN, list(FUNCTIONS)
        self.enrolled, self.locked, self.comments_on = True, False, True
        self.latest, self.grades, self.feedback, self.files, self.comments = {}, {}, {}, {}, []
        self.calls = []
        services = Blueprint("assign", __name__, url_prefix="/webservice")
        services.post("/rest/server.php")(self._serve)
        services.post("/pluginfile.php/<int:student>/<name>")(self._file)
        campus.site.register_blueprint(services)

    def hand_in(self, work, student=5, at=None):
        """Saves the latest attempt, over whatever it held. `work` is typed text, or files by name."""
        files = work if isinstance(work, dict) else {}
        html = "" if files else "".join(f"<p>{line}</p>" for line in work.split("\n"))
        self.files[student] = files
        folder = f"{self.campus.lms.url}/webservice/pluginfile.php/{student}"
        listed = [
            {"filename": name, "filesize": len(content), "fileurl": f"{folder}/{name}"}
            for name, content in files.items()
        ]
        attempt = self.latest.get(student, {}).get("attemptnumber", 0)
        self.latest[student] = {
            "id": student * 100 + attempt,
            "userid": student,
            "attemptnumber": attempt,
            "status": "submitted",
            "timemodified": int(at.timestamp() if at else time.time()),
            "plugins": [
                {"type": "onlinetext", "editorfields": [{"text": html, "format": 1}]},
                {"type": "file", "fileareas": [{"files": listed}]},
                {"type": "comments"},
            ],
        }

    def reopen(self, student=5):
        self.latest[student]["attemptnumber"] += 1
        self.latest[student]["status"] = "reopened"

    def grade_by_hand(self, points, student=5, attempt=0, grader=TEACHER):
        self.grades[student, attempt] = {
            "userid": student,
            "attemptnumber": attempt,
            "grader": grader,
            "grade": f"{points:.5f}",
        }

    def points(self, student=5, attempt=0):
        grade = self.grades.get((student, attempt))
        return grade and float(grade["grade"])

    def _serve(self):
        asked = request.form
        if asked["wstoken"] != self.token:
            return _refusal("invalidtoken")
        if asked["wsfunction"] not in self.functions:
            return _refusal("accessexception")
        self.calls.append(asked["wsfunction"])
        return jsonify(getattr(self, asked["wsfunction"])(asked))

    def _file(self, student, name):
        if request.form["token"] != self.token:
            return _refusal("invalidtoken")
        return self.files[student][name] if name in self.files[student] else abort(404)

    def _listing(self, **found):
        if not self.enrolled:
            return {"assignments": [], "warnings": [{"warningcode": "1"}]}
        return {"assignments": [found], "warnings": [] if any(found.values()) else [{"warningcode": "3"}]}

    def core_webservice_get_site_info(self, asked):
        functions = [{"name": name} for name in self.functions]
        return {"userid": CONNECTOR, "downloadfiles": 1, "functions": functions}

    def core_course_get_course_module(self, asked):
        if int(asked["cmid"]) != MODULE:
            return _refusal("invalidrecord")
        return {"cm": {"course": COURSE, "instance": INSTANCE, "modname": "assign"}}

    def core_comment_add_comments(self, asked):
        if not self.comments_on:
            return _refusal("nopermissiontocomment")
        self.comments.append(asked["comments[0][content]"])
        return []

    def core_grading_get_definitions(self, asked):
        return {"areas": [{"activemethod": self.settings.get("activemethod")}]}

    def mod_assign_get_assignments(self, asked):
        course = {"id": COURSE, "fullname": "Example course", "assignments": [self.settings]}
        return {"courses": [course] if self.enrolled else []}

    def mod_assign_get_submissions(self, asked):
        since, status = int(asked["since"]), asked["status"]
        found = [
            one for one in self.latest.values() if one["timemodified"] >= since and one["status"] == status
        ]
        return self._listing(submissions=found)

    def mod_assign_get_grades(self, asked):
        return self._listing(grades=[one for one in self.grades.values() if self._is_latest(one)])

    def mod_assign_get_submission_status(self, asked):
        own = [one for one in self.grades.values() if one["userid"] == int(asked["userid"])]
        earlier = [one for one in own if not self._is_latest(one)]
        return {
            "previousattempts": [{"attemptnumber": one["attemptnumber"], "grade": one} for one in earlier]
        }

    def mod_assign_save_grade(self, asked):
        student, attempt = int(asked["userid"]), int(asked["attemptnumber"])
        if not self.locked:
            self.grade_by_hand(float(asked["grade"]), student, attempt, CONNECTOR)
        self.feedback[student, attempt] = asked["plugindata[assignfeedbackcomments_editor][text]"]

    def _is_latest(self, grade):
        return grade["attemptnumber"] == self.latest[grade["userid"]]["attemptnumber"]


def _refusal(code):
    return {"exception": "moodle_exception", "errorcode": code}
